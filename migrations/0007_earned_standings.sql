-- Accuracy has a new meaning, so every game is graded again when it is next asked for.
UPDATE placings SET reviewed = 0, accuracy = NULL WHERE reviewed;

-- Voiding a game now rates its season again, and needs no record of what each game changed.
ALTER TABLE placings DROP COLUMN mu_change;
ALTER TABLE placings DROP COLUMN variance_change;

-- A day's positions, kept from when they are first shown, so that no upgrade changes them.
CREATE TABLE daily_puzzles (
    day       INTEGER PRIMARY KEY,
    positions TEXT NOT NULL
) STRICT;

-- Equal ratings share a `place`. A season can have several champions, or none.
ALTER TABLE past_seasons ADD COLUMN place INTEGER NOT NULL DEFAULT 0;
ALTER TABLE past_seasons ADD COLUMN champion INTEGER NOT NULL DEFAULT 0;

UPDATE past_seasons SET place = ranked.place, champion = ranked.line = 1
FROM (
    SELECT guild, season, line, min(line) OVER (PARTITION BY guild, season, provisional, round(20 * mu)) AS place
    FROM past_seasons
) AS ranked
WHERE (past_seasons.guild, past_seasons.season, past_seasons.line) = (ranked.guild, ranked.season, ranked.line);

-- Those whom the bot has given a server's champion's role to.
CREATE TABLE role_holders (
    guild  INTEGER NOT NULL,
    person INTEGER NOT NULL,
    PRIMARY KEY (guild, person)
) STRICT, WITHOUT ROWID;

INSERT INTO role_holders (guild, person) SELECT id, champion FROM guilds WHERE champion IS NOT NULL;
ALTER TABLE guilds DROP COLUMN champion;

-- Scheduled posts that Discord refused, until a moderator has been told. `kind` is as in `jobs`.
CREATE TABLE missed_posts (
    guild   INTEGER NOT NULL,
    kind    TEXT NOT NULL,
    channel INTEGER NOT NULL,
    problem TEXT NOT NULL,
    PRIMARY KEY (guild, kind, channel)
) STRICT, WITHOUT ROWID;
