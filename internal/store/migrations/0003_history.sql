-- +goose Up

-- A page of history is read from a list that holds just what its filter lets
-- through, so it costs the same however long the log is. A channel and a match
-- have such an index already. Each of these ends with the event's id.
CREATE INDEX events_by_server ON events (server);
CREATE INDEX events_by_coach ON events (server, coach) WHERE filed;
CREATE INDEX events_by_channel_coach ON events (channel, coach) WHERE filed;

-- The few events that stand out. Each is listed once for every filter that can
-- find it, with '' or 0 for what that filter leaves open. A plain roll adds no row.
CREATE TABLE marks (
    server  TEXT NOT NULL,
    mark    TEXT NOT NULL,
    channel TEXT NOT NULL,
    match   INTEGER NOT NULL,
    coach   INTEGER NOT NULL,
    event   INTEGER NOT NULL,  -- its id
    by_n    INTEGER NOT NULL,  -- the later event that undid, re-rolled or showed it; or 0
    PRIMARY KEY (server, mark, channel, match, coach, event)
) STRICT, WITHOUT ROWID;
