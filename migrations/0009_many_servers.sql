-- A job keeps the steps that it has done.
UPDATE jobs SET job = json_insert(job, '$.done', json('[]'));

-- Each person's puzzle scores in one place, summed for every 32 days, so that a board need not read years of tries.
-- `span` is the day divided by 32.
CREATE TABLE daily_totals (
    guild  INTEGER NOT NULL,
    span   INTEGER NOT NULL,
    person INTEGER NOT NULL,
    days   INTEGER NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (guild, span, person)
) STRICT, WITHOUT ROWID;

INSERT INTO daily_totals (guild, span, person, days, points)
SELECT guild, day / 32, person, count(*), sum(total)
FROM daily_players JOIN daily_tries USING (person, day) WHERE total IS NOT NULL GROUP BY 1, 2, 3;

-- A score counts in a place once the try is both finished and opened there, in either order.
CREATE TRIGGER daily_finished AFTER UPDATE OF total ON daily_tries WHEN old.total IS NULL AND new.total IS NOT NULL BEGIN
    INSERT INTO daily_totals (guild, span, person, days, points)
    SELECT guild, day / 32, person, 1, new.total FROM daily_players WHERE person = new.person AND day = new.day
    ON CONFLICT DO UPDATE SET days = days + 1, points = points + excluded.points;
END;

CREATE TRIGGER daily_opened AFTER INSERT ON daily_players BEGIN
    INSERT INTO daily_totals (guild, span, person, days, points)
    SELECT new.guild, day / 32, person, 1, total FROM daily_tries WHERE person = new.person AND day = new.day AND total IS NOT NULL
    ON CONFLICT DO UPDATE SET days = days + 1, points = points + excluded.points;
END;
