-- +goose Up

-- The rules last chosen in each channel. They are in force between its matches,
-- unless the league has set its own.
CREATE TABLE channel_rules (
    channel TEXT PRIMARY KEY,
    server  TEXT NOT NULL,
    rules   TEXT NOT NULL  -- a ruleset's name
) STRICT, WITHOUT ROWID;

-- Each channel starts with those of its last match, unless they were the default.
INSERT INTO channel_rules
SELECT m.channel, m.server, r.body ->> 'name'
FROM matches m JOIN rulesets r ON r.digest = (
    SELECT e.body ->> 'rules' FROM events e
    WHERE e.channel = m.channel AND e.n BETWEEN m.first_n AND coalesce(m.last_n, 1 << 62) AND e.match = m.number
    ORDER BY e.n DESC LIMIT 1)
WHERE m.first_n = (SELECT max(first_n) FROM matches WHERE channel = m.channel) AND r.body ->> 'name' != 'mixed';

-- For finding a coach's earlier tries at a league's own rolls.
CREATE INDEX events_by_special ON events (server, coach, command) WHERE command GLOB 'special *';
