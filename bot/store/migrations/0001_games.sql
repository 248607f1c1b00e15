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

-- People who wait for a seat as substitutes (seat is NULL), or who held one and were replaced.
CREATE TABLE visitors (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    place INTEGER NOT NULL,
    user INTEGER NOT NULL,
    name TEXT NOT NULL,
    seat INTEGER,
    PRIMARY KEY (game, place)
) STRICT, WITHOUT ROWID;
CREATE INDEX visitors_by_user ON visitors (user);

-- Worked out once from each decided game, so that stats never replay a log.
CREATE TABLE results (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    user INTEGER NOT NULL,
    server INTEGER NOT NULL,
    kind TEXT NOT NULL,
    solo INTEGER NOT NULL,
    deceiver INTEGER NOT NULL,
    won INTEGER NOT NULL,
    PRIMARY KEY (game, user)
) STRICT, WITHOUT ROWID;
CREATE INDEX results_by_server ON results (server, kind, user, solo, deceiver, won);

CREATE TABLE scores (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    server INTEGER NOT NULL,
    kind TEXT NOT NULL,
    hints INTEGER NOT NULL,
    hints_right INTEGER NOT NULL,
    hints_by_chance REAL NOT NULL,
    guesses INTEGER NOT NULL,  -- chances to spot an agent
    spotted INTEGER NOT NULL
) STRICT;
CREATE INDEX scores_by_server ON scores (server, kind);

CREATE TABLE servers (
    id INTEGER PRIMARY KEY,
    settings TEXT NOT NULL DEFAULT '{}',
    removed REAL  -- when the bot was removed from it
) STRICT;

-- Who asked to hear of a channel's next lobby.
CREATE TABLE pings (
    channel INTEGER NOT NULL,
    user INTEGER NOT NULL,
    server INTEGER NOT NULL,
    PRIMARY KEY (channel, user)
) STRICT, WITHOUT ROWID;

CREATE TABLE reports (
    at REAL NOT NULL,
    server INTEGER NOT NULL,
    user INTEGER NOT NULL,
    text TEXT NOT NULL
) STRICT;

-- When each front end was last known to be running, which tells a restart how much time players lost.
CREATE TABLE pulses (source TEXT PRIMARY KEY, at REAL NOT NULL) STRICT;

-- Erasures since the file was last rewritten.
CREATE TABLE erasures (at REAL NOT NULL) STRICT;
