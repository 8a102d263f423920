-- How many different people someone has played rated games against this season. Counting stops at 3.
ALTER TABLE ratings ADD COLUMN rivals INTEGER NOT NULL DEFAULT 0;

-- What a rated game did to a player's mu and to sigma squared, so that it can be voided.
ALTER TABLE placings ADD COLUMN mu_change REAL;
ALTER TABLE placings ADD COLUMN variance_change REAL;

-- Someone who has been forgotten counts as one person.
UPDATE ratings SET rivals = (
    SELECT count(*) FROM (
        SELECT DISTINCT rival.person
        FROM placings AS mine INDEXED BY placings_by_person
        JOIN placings AS rival ON rival.game = mine.game AND rival.party != mine.party AND rival.rating IS NOT NULL
        WHERE mine.person = ratings.person AND mine.guild = ratings.guild AND mine.rating IS NOT NULL
            AND mine.ended > coalesce((SELECT season_began FROM guilds WHERE id = ratings.guild), 0)
        LIMIT 3
    )
);

-- Earlier games kept only the rating as shown, which gives their change to within a point.
UPDATE placings SET mu_change = changes.points / 20.0, variance_change = 0
FROM (
    SELECT game, line, rating - lag(rating, 1, 1000) OVER (PARTITION BY guild, person ORDER BY game) AS points
    FROM placings
    WHERE rating IS NOT NULL AND person IS NOT NULL
        AND ended > coalesce((SELECT season_began FROM guilds WHERE id = guild), 0)
) AS changes
WHERE placings.game = changes.game AND placings.line = changes.line;
