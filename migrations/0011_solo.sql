-- How many rungs of the solo game a person has climbed, wherever they played them.
ALTER TABLE people ADD COLUMN rungs INTEGER NOT NULL DEFAULT 0;
