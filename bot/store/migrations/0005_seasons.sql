CREATE TABLE seasons (
    server INTEGER NOT NULL,
    number INTEGER NOT NULL,  -- 0 is the preseason, which runs until a manager starts the first
    name TEXT NOT NULL,
    began REAL NOT NULL,
    ended REAL,
    PRIMARY KEY (server, number)
) STRICT, WITHOUT ROWID;

-- A person's rating in one season. It expires with their latest rated game, which also holds their name.
CREATE TABLE standings (
    server INTEGER NOT NULL,
    season INTEGER NOT NULL,
    kind TEXT NOT NULL,
    user INTEGER NOT NULL,
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    mean REAL NOT NULL,
    spread REAL NOT NULL,
    change INTEGER NOT NULL,  -- in points, by that game
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    place INTEGER,  -- fixed when the season ends, so that it holds as others' data goes
    PRIMARY KEY (server, season, kind, user)
) STRICT, WITHOUT ROWID;
CREATE INDEX standings_by_game ON standings (game);
CREATE INDEX standings_by_user ON standings (user);

-- What else decides a server's games: each side's edge in each setup, and the strength of agents.
CREATE TABLE factors (
    server INTEGER NOT NULL,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    mean REAL NOT NULL,
    spread REAL NOT NULL,
    PRIMARY KEY (server, kind, name)
) STRICT, WITHOUT ROWID;

-- Closed games that have yet to be rated, in the order in which they closed.
CREATE TABLE unrated (
    place INTEGER PRIMARY KEY,
    game INTEGER NOT NULL UNIQUE REFERENCES games ON DELETE CASCADE,
    server INTEGER NOT NULL
) STRICT;
CREATE INDEX unrated_by_server ON unrated (server);

INSERT INTO unrated (game, server) SELECT DISTINCT game, server FROM results WHERE NOT solo ORDER BY game;
