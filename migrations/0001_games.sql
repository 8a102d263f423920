-- Ids are Discord's, and times are milliseconds since 1970.

-- At most one row: the bot whose servers these are.
CREATE TABLE owner (
    application INTEGER NOT NULL
) STRICT;

-- Each channel with a lobby, a game or a message still owed. `state` is the authority.
CREATE TABLE rooms (
    channel INTEGER PRIMARY KEY,
    guild   INTEGER NOT NULL,
    state   TEXT NOT NULL
) STRICT;

-- Rooms that could not be read or run, kept for whoever wants to mend them.
CREATE TABLE broken_rooms (
    channel INTEGER NOT NULL,
    guild   INTEGER NOT NULL,
    state   TEXT NOT NULL,
    since   INTEGER NOT NULL
) STRICT;

-- `channel` is 0 for a rule of the whole server.
CREATE TABLE house_rules (
    guild   INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    name    TEXT NOT NULL,
    value   TEXT NOT NULL,
    PRIMARY KEY (guild, channel, name)
) STRICT, WITHOUT ROWID;

CREATE TABLE people (
    id         INTEGER PRIMARY KEY,
    dm_channel INTEGER,
    prefs      TEXT
) STRICT;

-- Rounds that have been revealed. They name seats, and never people.
CREATE TABLE rounds (
    game   INTEGER NOT NULL,
    tbl    INTEGER NOT NULL,
    round  INTEGER NOT NULL,
    guild  INTEGER NOT NULL,
    reveal TEXT NOT NULL,
    PRIMARY KEY (game, tbl, round)
) STRICT, WITHOUT ROWID;

-- Games that have ended. `outcome` names no people either: they are in `placings`.
CREATE TABLE games (
    number  INTEGER PRIMARY KEY AUTOINCREMENT,
    id      INTEGER NOT NULL UNIQUE,
    guild   INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    ended   INTEGER NOT NULL,
    outcome TEXT NOT NULL
) STRICT;

CREATE INDEX games_by_channel ON games (guild, channel, ended);

CREATE INDEX games_by_guild ON games (guild, number);

-- Someone who queued for the next game has place 0. A game that nobody won is not `counted`.
-- `rating` is as shown after the game, and NULL for practice.
CREATE TABLE placings (
    game         INTEGER NOT NULL REFERENCES games (number) ON DELETE CASCADE,
    line         INTEGER NOT NULL,
    guild        INTEGER NOT NULL,
    person       INTEGER,
    player       TEXT NOT NULL,
    party        INTEGER NOT NULL,
    place        INTEGER NOT NULL,
    counted      INTEGER NOT NULL,
    ended        INTEGER NOT NULL,
    rating       INTEGER,
    bids         INTEGER NOT NULL,
    bluffs       INTEGER NOT NULL,
    bluffs_stood INTEGER NOT NULL,
    calls        INTEGER NOT NULL,
    calls_won    INTEGER NOT NULL,
    exacts       INTEGER NOT NULL,
    exacts_won   INTEGER NOT NULL,
    PRIMARY KEY (game, line)
) STRICT, WITHOUT ROWID;

CREATE INDEX placings_by_person ON placings (person, guild, game);
CREATE INDEX placings_by_time ON placings (guild, ended);
CREATE INDEX rounds_by_guild ON rounds (guild);

CREATE TABLE guilds (
    id           INTEGER PRIMARY KEY,
    season_began INTEGER NOT NULL DEFAULT 0,
    removed      INTEGER
) STRICT;

-- `ratings` and `totals` hold the present season.
CREATE TABLE ratings (
    guild  INTEGER NOT NULL,
    person INTEGER NOT NULL,
    name   TEXT NOT NULL,
    mu     REAL NOT NULL,
    sigma  REAL NOT NULL,
    games  INTEGER NOT NULL,
    PRIMARY KEY (guild, person)
) STRICT, WITHOUT ROWID;

-- `period` is 'all', a month such as '2027-01', or an ISO week such as '2027-W03'.
CREATE TABLE totals (
    guild        INTEGER NOT NULL,
    period       TEXT NOT NULL,
    person       INTEGER NOT NULL,
    games        INTEGER NOT NULL,
    wins         INTEGER NOT NULL,
    bluffs_stood INTEGER NOT NULL,
    calls        INTEGER NOT NULL,
    calls_won    INTEGER NOT NULL,
    PRIMARY KEY (guild, period, person)
) STRICT, WITHOUT ROWID;

CREATE TABLE achievements (
    guild  INTEGER NOT NULL,
    person INTEGER NOT NULL,
    name   TEXT NOT NULL,
    PRIMARY KEY (guild, person, name)
) STRICT, WITHOUT ROWID;
