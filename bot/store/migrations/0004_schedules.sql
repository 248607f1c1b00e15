ALTER TABLE games ADD COLUMN closing TEXT;  -- why a lobby closed without a game

-- A weekly game, which passes from each week's table to the next when that one retires.
CREATE TABLE schedules (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    server INTEGER NOT NULL,
    user INTEGER NOT NULL,  -- who set it up
    name TEXT NOT NULL,
    zone TEXT NOT NULL,
    local TEXT NOT NULL,  -- this week's date and time in that zone
    misses INTEGER NOT NULL  -- weeks in a row without a game
) STRICT;

CREATE TABLE preferences (
    user INTEGER NOT NULL,
    server INTEGER NOT NULL,
    zone TEXT,
    rematch_calls INTEGER NOT NULL DEFAULT 1,
    at REAL NOT NULL,  -- when it was last used
    PRIMARY KEY (user, server)
) STRICT, WITHOUT ROWID;

CREATE TABLE setups (
    server INTEGER NOT NULL,
    kind TEXT NOT NULL,
    key TEXT NOT NULL,  -- the name, without what does not tell two apart
    name TEXT NOT NULL,
    settings TEXT NOT NULL,
    PRIMARY KEY (server, kind, key)
) STRICT, WITHOUT ROWID;
