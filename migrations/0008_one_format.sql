-- While this has its row, the JSON of rooms and games, and the house rules, are as formats 1 and 2 wrote them.
-- `store::upgrade` converts those, and deletes the row in the same transaction.
CREATE TABLE pending_upgrades (
    to_format INTEGER PRIMARY KEY
) STRICT;

INSERT INTO pending_upgrades (to_format) VALUES (3);

-- Format 1 knew neither usernames nor the preference for hints.
UPDATE people SET prefs = json_insert(prefs, '$.hints', json('false')) WHERE prefs IS NOT NULL;
UPDATE placings SET player = json_insert(player, '$.person.username', '', '$.person.prefs.hints', json('false'))
WHERE person IS NOT NULL AND (player -> '$.person.username' IS NULL OR player -> '$.person.prefs.hints' IS NULL);
