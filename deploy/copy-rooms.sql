-- Copies the rooms of the database attached as "old". Where both have a room, the later one stays.
-- Stop both instances first. docs/hosting.md says when this is needed.
REPLACE INTO main.rooms
SELECT * FROM old.rooms AS theirs
WHERE theirs.touched > ifnull((SELECT touched FROM main.rooms WHERE code = theirs.code), 0);
