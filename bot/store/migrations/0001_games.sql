CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: old buttons name it
    kind TEXT NOT NULL,
    source TEXT NOT NULL,
    server INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    settings TEXT NOT NULL,
    opened REAL NOT NULL,
    epoch REAL,  -- the Unix time of t = 0; NULL in the lobby
    closed INTEGER NOT NULL DEFAULT 0,  -- over, and nothing is secret any more
    retired INTEGER NOT NULL DEFAULT 0  -- and everyone has been told
) STRICT;
CREATE INDEX games_in_play ON games (source) WHERE NOT retired;
CREATE INDEX games_by_server ON games (server, kind, id);

-- Who sat where. Events name seats, so this is all that ties a game to people.
CREATE TABLE members (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user INTEGER,  -- NULL for an agent
    name TEXT NOT NULL,
    player TEXT NOT NULL,  -- the name at the table: an alias if it is masked
    hints INTEGER NOT NULL,
    is_host INTEGER NOT NULL,
    PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX members_by_user ON members (user, game);

CREATE TABLE events (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;

-- A front end's place in an unretired game: what it has sent, and in which messages.
CREATE TABLE bookmarks (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    key TEXT NOT NULL,
    value INTEGER NOT NULL,
    PRIMARY KEY (game, key)
) STRICT, WITHOUT ROWID;
