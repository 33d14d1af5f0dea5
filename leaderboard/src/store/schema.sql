-- `key` is the name without case or spaces. `token` is the SHA-256 of the secret, or NULL for a name that is barred.
CREATE TABLE players (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, name TEXT NOT NULL, token BLOB UNIQUE) STRICT;

-- A player's best of a day. A better one gets a new id, so of equal scores the earlier has the smaller.
CREATE TABLE scores (
  id INTEGER PRIMARY KEY,
  player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  day TEXT NOT NULL,
  moves INTEGER NOT NULL,
  inputs TEXT NOT NULL,
  name TEXT NOT NULL,
  UNIQUE (player, day)
) STRICT;
-- With the player's name repeated here, a page is one run of this index, however many scores there are.
CREATE INDEX ranking ON scores (day, moves, id, name);

-- The histogram, kept up to date so that no read has to count scores.
CREATE TABLE tallies (day TEXT NOT NULL, moves INTEGER NOT NULL, players INTEGER NOT NULL, PRIMARY KEY (day, moves)) STRICT, WITHOUT ROWID;

CREATE TRIGGER count_score AFTER INSERT ON scores BEGIN
  INSERT INTO tallies VALUES (new.day, new.moves, 1) ON CONFLICT DO UPDATE SET players = players + 1;
END;

CREATE TRIGGER uncount_score AFTER DELETE ON scores BEGIN
  UPDATE tallies SET players = players - 1 WHERE day = old.day AND moves = old.moves;
  DELETE FROM tallies WHERE day = old.day AND moves = old.moves AND players = 0;
END;
