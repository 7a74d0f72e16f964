-- +goose Up

-- Teams' names, and each without its case or spacing. As with the log's text, rows are
-- only appended and no index holds their text, so overwriting one at the same size
-- leaves no copy in the file.
CREATE TABLE team_names (
    id     INTEGER PRIMARY KEY,
    server TEXT NOT NULL,
    size   INTEGER NOT NULL,  -- of text, in bytes; it narrows a search
    text   TEXT NOT NULL      -- typed; spaces once erased
) STRICT;

CREATE INDEX team_names_by_size ON team_names (server, size);

-- Each team as its entries leave it, so that reading one reads no history.
CREATE TABLE teams (
    server    TEXT NOT NULL,
    id        INTEGER NOT NULL,
    coach     INTEGER NOT NULL,
    spelling  INTEGER NOT NULL,  -- this and key are ids in team_names, or 0 once erased
    key       INTEGER NOT NULL,
    named_for INTEGER NOT NULL,  -- its coach when it was given that name
    claimed   INTEGER NOT NULL,  -- 1 if it holds its name even with no result that counts
    fold      TEXT NOT NULL,     -- JSON, with nothing typed
    PRIMARY KEY (server, id)
) STRICT;

CREATE INDEX teams_by_key ON teams (server, key);
CREATE INDEX teams_by_coach ON teams (server, coach);

-- Each team's history. Rows are never changed.
CREATE TABLE team_entries (
    server   TEXT NOT NULL,
    team     INTEGER NOT NULL,
    n        INTEGER NOT NULL,  -- from 1
    match    INTEGER NOT NULL,  -- that caused it, or 0
    moved_in INTEGER,           -- for a transfer, the season
    body     TEXT NOT NULL,     -- JSON, with nothing typed
    PRIMARY KEY (server, team, n)
) STRICT;

CREATE INDEX team_entries_by_match ON team_entries (server, match, team, n) WHERE match <> 0;
CREATE INDEX team_transfers ON team_entries (server, moved_in) WHERE moved_in IS NOT NULL;

-- What was typed for entries, kept as team_names is. A player's newest row is their name.
CREATE TABLE team_words (
    id     INTEGER PRIMARY KEY,
    server TEXT NOT NULL,
    team   INTEGER NOT NULL,
    entry  INTEGER NOT NULL,
    player INTEGER NOT NULL,  -- 0 for the entry's reason
    coach  INTEGER NOT NULL,  -- who gave the reason, or whose player it was
    text   TEXT NOT NULL      -- typed; spaces once erased
) STRICT;

CREATE INDEX team_words_by_player ON team_words (server, team, player);

-- The names of the players whom an event fields: typed, as JSON, and padded with spaces as they are erased.
ALTER TABLE events ADD COLUMN players TEXT;

-- Until now a team was a name, with a number of its own in each season.
CREATE TEMP TABLE sides AS
SELECT server, season, match, at, home_team AS number, home_coach AS coach, home_name AS name, team_key(home_name) AS key,
    confirmed AND NOT abandoned AND NOT void AND stage <> 'friendly' AS counts
FROM results WHERE home_team <> 0 OR home_name <> ''
UNION ALL
SELECT server, season, match, at, away_team, away_coach, away_name, team_key(away_name),
    confirmed AND NOT abandoned AND NOT void AND stage <> 'friendly'
FROM results WHERE away_team <> 0 OR away_name <> '';

INSERT INTO team_names (server, size, text)
SELECT server, octet_length(text), text FROM (SELECT server, name AS text FROM sides UNION SELECT server, key FROM sides) WHERE text <> '';

-- Numbers with one name become one team, but never two of one season, which would change its table.
CREATE TEMP TABLE ids AS
SELECT server, season, number, dense_rank() OVER (PARTITION BY server ORDER BY key, iif(key = '', season, 0), nth) AS id
FROM (
    SELECT *, row_number() OVER (PARTITION BY server, season, key ORDER BY number) AS nth
    FROM (SELECT server, season, number, max(key) AS key FROM sides WHERE number <> 0 GROUP BY server, season, number)
);

CREATE INDEX temp.ids_by_number ON ids (server, season, number);

-- A team has the name and the coach of its first result that counts.
CREATE TEMP TABLE founded AS
SELECT * FROM (
    SELECT *, row_number() OVER (PARTITION BY server, id ORDER BY name = '', NOT counts, coach = 0, season, match) AS nth
    FROM sides JOIN ids USING (server, season, number)
) WHERE nth = 1;

INSERT INTO teams
SELECT server, id, coach,
    coalesce((SELECT id FROM team_names n WHERE n.server = f.server AND size = octet_length(name) AND text = name), 0),
    coalesce((SELECT id FROM team_names n WHERE n.server = f.server AND size = octet_length(key) AND text = key), 0),
    coach, 0, json_object('coach', coach, 'entries', 1)
FROM founded f;

INSERT INTO team_entries
SELECT server, id, 1, 0, NULL, json_object('kind', 'fielded', 'at', at, 'coach', coach) FROM founded;

-- The name that a side played under: an id in team_names, or 0 if it was never given or is
-- erased. From here on home_team and away_team are ids in teams, or 0.
ALTER TABLE results ADD COLUMN home_spelling INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN away_spelling INTEGER NOT NULL DEFAULT 0;
UPDATE results SET
    home_spelling = coalesce((SELECT id FROM team_names n WHERE n.server = results.server AND size = octet_length(home_name) AND text = home_name), 0),
    away_spelling = coalesce((SELECT id FROM team_names n WHERE n.server = results.server AND size = octet_length(away_name) AND text = away_name), 0),
    home_team = coalesce((SELECT id FROM ids i WHERE i.server = results.server AND i.season = results.season AND number = home_team), 0),
    away_team = coalesce((SELECT id FROM ids i WHERE i.server = results.server AND i.season = results.season AND number = away_team), 0);
ALTER TABLE results DROP COLUMN home_name;
ALTER TABLE results DROP COLUMN away_name;
DROP TABLE sides;
DROP TABLE ids;
DROP TABLE founded;

-- Fresh pages, since the old ones may have copies of names in their free space.
CREATE TABLE spare AS SELECT * FROM results;
DELETE FROM results;
INSERT INTO results SELECT * FROM spare;
DROP TABLE spare;

CREATE INDEX results_by_home_team ON results (server, home_team, season);
CREATE INDEX results_by_away_team ON results (server, away_team, season);
