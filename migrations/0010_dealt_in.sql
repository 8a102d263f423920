-- Where someone was dealt in, `place` is the place among those who started, and `finish` is the place that the result shows.
-- A latecomer is not `counted`.
ALTER TABLE placings ADD COLUMN finish INTEGER;
