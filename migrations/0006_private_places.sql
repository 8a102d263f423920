-- A place that no server owns has a row in `guilds` too, under the negative of its channel's id.
-- `used` is when it last was, to within a day. For the bot's own DM, `person` is whose it is.
ALTER TABLE guilds ADD COLUMN used INTEGER;
ALTER TABLE guilds ADD COLUMN person INTEGER;
