-- Who held which seat, and when. Events name seats, so this is all that ties a game to people.
CREATE TABLE holders (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    place INTEGER NOT NULL,  -- a seat's first holder has its number; later holders follow as they came
    user INTEGER,  -- NULL for an agent
    name TEXT NOT NULL,
    player TEXT NOT NULL,  -- the seat's name at the table: an alias if it is masked
    since INTEGER NOT NULL,  -- the number of the event at which they took it
    hints INTEGER NOT NULL,
    is_host INTEGER NOT NULL,
    PRIMARY KEY (game, place)
) STRICT, WITHOUT ROWID;
CREATE INDEX holders_by_user ON holders (user, game);

-- Those without a seat: substitutes, narrators, spectators, and whoever is barred from taking one.
CREATE TABLE onlookers (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    place INTEGER NOT NULL,
    user INTEGER NOT NULL,
    name TEXT NOT NULL,
    part TEXT NOT NULL,
    number INTEGER NOT NULL,  -- by which events name a narrator or a spectator; 0 for the others
    PRIMARY KEY (game, place)
) STRICT, WITHOUT ROWID;
CREATE INDEX onlookers_by_user ON onlookers (user);

INSERT INTO onlookers SELECT game, place, user, name, 'substitute', 0 FROM visitors WHERE seat IS NULL;

-- Each stretch of each seat. A seat's turns count from 1, and each handover begins the next.
CREATE TABLE stretches AS
WITH handovers AS (
    SELECT game, number, CAST(json_extract(body, '$.player') AS INTEGER) AS seat FROM events
    WHERE game IN (SELECT game FROM visitors WHERE seat IS NOT NULL) AND json_extract(body, '$.type') = 'handover'
)
SELECT game, seat, seat AS place, 0 AS since, 1 AS turn FROM members
UNION ALL
SELECT
    game,
    seat,
    (SELECT max(seat) FROM members WHERE members.game = handovers.game)
        + row_number() OVER (PARTITION BY game ORDER BY number),
    number,
    1 + row_number() OVER (PARTITION BY game, seat ORDER BY number)
FROM handovers;

-- The last stretch is the member's. The others are the visitors', in order, unless they erased their data.
INSERT INTO holders
SELECT
    game,
    spans.place,
    iif(is_last, members.user, coalesce(formers.user, -1)),
    iif(is_last, members.name, coalesce(formers.name, 'Erased')),
    player,
    since,
    is_last AND hints,
    is_last AND is_host
FROM (SELECT *, turn = max(turn) OVER (PARTITION BY game, seat) AS is_last FROM stretches) AS spans
JOIN members USING (game, seat)
LEFT JOIN (
    SELECT game, seat, user, name, row_number() OVER (PARTITION BY game, seat ORDER BY place) AS turn
    FROM visitors WHERE seat IS NOT NULL
) AS formers USING (game, seat, turn);

-- In a running game, a substitute has had the DMs that their seat has had.
INSERT INTO bookmarks
SELECT stretches.game, 'd' || place, value FROM stretches
JOIN bookmarks ON bookmarks.game = stretches.game AND key = 'd' || seat WHERE turn > 1;

-- Nothing typed after a running game's last event has been heard. This is that moment, as a Discord id.
INSERT INTO bookmarks
SELECT id, 'phase_from', CAST(1000 * (epoch + 1 - 1420070400 + (
    SELECT json_extract(body, '$.t') FROM events WHERE game = id ORDER BY number DESC LIMIT 1
)) AS INTEGER) << 22
FROM games WHERE NOT closed AND source = 'discord' AND epoch IS NOT NULL;

DROP TABLE stretches;
DROP TABLE visitors;
DROP TABLE members;

ALTER TABLE games ADD COLUMN starts REAL;  -- when the lobby is to begin by itself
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
