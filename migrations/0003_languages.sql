-- The language that a moderator chose for a server. NULL leaves it to Discord.
ALTER TABLE guilds ADD COLUMN language TEXT;

-- Whether the bot has had its one chance to give itself an avatar.
ALTER TABLE owner ADD COLUMN avatar_tried INTEGER NOT NULL DEFAULT 0;

-- Those that were new in this game, with spaces between them.
ALTER TABLE placings ADD COLUMN achievements TEXT NOT NULL DEFAULT '';
