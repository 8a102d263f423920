-- Whether this player's moves have been reviewed, and their accuracy from 0 to 1 if any of them could be graded.
ALTER TABLE placings ADD COLUMN reviewed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE placings ADD COLUMN accuracy REAL;

-- One try for a person and a day, wherever they play. `day` counts from 1970, in UTC.
-- `scores` is a JSON list, and `total` is NULL until that is complete.
CREATE TABLE daily_tries (
    person INTEGER NOT NULL,
    day    INTEGER NOT NULL,
    scores TEXT NOT NULL,
    total  INTEGER,
    PRIMARY KEY (person, day)
) STRICT, WITHOUT ROWID;

-- The servers in which they opened it, which alone show their score.
CREATE TABLE daily_players (
    guild  INTEGER NOT NULL,
    day    INTEGER NOT NULL,
    person INTEGER NOT NULL,
    name   TEXT NOT NULL,
    PRIMARY KEY (guild, day, person)
) STRICT, WITHOUT ROWID;

CREATE INDEX daily_players_by_person ON daily_players (person, guild);

-- What is to be done at set times. `job` is the authority, and the other columns find it.
CREATE TABLE jobs (
    guild   INTEGER NOT NULL,
    kind    TEXT NOT NULL,
    channel INTEGER NOT NULL,
    due     INTEGER NOT NULL,
    job     TEXT NOT NULL,
    PRIMARY KEY (guild, kind, channel)
) STRICT, WITHOUT ROWID;

CREATE INDEX jobs_by_time ON jobs (due);
