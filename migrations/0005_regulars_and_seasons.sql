-- Those who asked to be told of a server's new lobbies, and when they last were.
CREATE TABLE regulars (
    guild  INTEGER NOT NULL,
    person INTEGER NOT NULL,
    called INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild, person)
) STRICT, WITHOUT ROWID;

CREATE INDEX regulars_by_person ON regulars (person, called);

-- Spectators' picks in rated games. A wrong one has no points.
CREATE TABLE picks (
    game   INTEGER NOT NULL REFERENCES games (number) ON DELETE CASCADE,
    person INTEGER NOT NULL,
    guild  INTEGER NOT NULL,
    name   TEXT NOT NULL,
    ended  INTEGER NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (game, person)
) STRICT, WITHOUT ROWID;

CREATE INDEX picks_by_time ON picks (guild, ended);

-- The last board of each season that has ended. Someone who has been forgotten is person 0, with an empty name.
CREATE TABLE past_seasons (
    guild       INTEGER NOT NULL,
    season      INTEGER NOT NULL,
    line        INTEGER NOT NULL,
    ended       INTEGER NOT NULL,
    person      INTEGER NOT NULL,
    name        TEXT NOT NULL,
    mu          REAL NOT NULL,
    provisional INTEGER NOT NULL,
    games       INTEGER NOT NULL,
    wins        INTEGER NOT NULL,
    PRIMARY KEY (guild, line, season)
) STRICT, WITHOUT ROWID;

-- The role that passes to each season's winner, and whom the bot last gave it to.
ALTER TABLE guilds ADD COLUMN champion_role INTEGER;
ALTER TABLE guilds ADD COLUMN champion INTEGER;
