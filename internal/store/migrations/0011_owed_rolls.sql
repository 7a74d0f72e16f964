-- +goose Up

-- Each side of a finished match that has a post-match roll or choice still to make.
CREATE TABLE owed (
    server TEXT NOT NULL,
    match  INTEGER NOT NULL,
    side   TEXT NOT NULL,     -- home or away
    coach  INTEGER NOT NULL,
    team   INTEGER NOT NULL,  -- an id in teams, or 0 if the side has no name
    roster INTEGER NOT NULL,  -- 1 if it played with one
    PRIMARY KEY (server, match, side)
) STRICT, WITHOUT ROWID;

CREATE INDEX owed_by_coach ON owed (server, coach);
CREATE INDEX owed_by_team ON owed (server, team);

-- Events that change a finished match without being part of it: the start of a team's
-- next match, an amendment, and a request that gives it a link.
CREATE TABLE settlements (
    id      INTEGER PRIMARY KEY,
    server  TEXT NOT NULL,
    match   INTEGER NOT NULL,
    channel TEXT NOT NULL,     -- this and n are the event's
    n       INTEGER NOT NULL,
    UNIQUE (server, match, channel, n)
) STRICT;

-- 1 for a concession without penalty.
ALTER TABLE results ADD COLUMN short INTEGER NOT NULL DEFAULT 0;
