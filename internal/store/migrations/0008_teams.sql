-- +goose Up

-- home, away or empty: who won the shoot-out of a level play-off.
ALTER TABLE results ADD COLUMN shootout TEXT NOT NULL DEFAULT '';

-- The score that the match's ruleset awards for a concession. Earlier results have
-- none, so they keep the score that they were confirmed with.
ALTER TABLE results ADD COLUMN conceded_score TEXT NOT NULL DEFAULT '';

-- The teams' names in a server's results, and each without its case or spacing. As with
-- the log's text, rows are only appended and no index holds their text, so overwriting
-- one at the same size leaves no copy in the file.
CREATE TABLE team_names (
    id     INTEGER PRIMARY KEY,
    server TEXT NOT NULL,
    size   INTEGER NOT NULL,  -- of text, in bytes; it narrows a search
    text   TEXT NOT NULL      -- typed; spaces once erased
) STRICT;

CREATE INDEX team_names_by_size ON team_names (server, size);

INSERT INTO team_names (server, size, text)
SELECT server, octet_length(text), text FROM (
    SELECT server, home_name AS text FROM results UNION SELECT server, team_key(home_name) FROM results UNION
    SELECT server, away_name FROM results UNION SELECT server, team_key(away_name) FROM results
) WHERE text <> '';

-- Each is an id in team_names, or 0 if the name was never given or is erased.
ALTER TABLE results ADD COLUMN home_spelling INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN away_spelling INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN home_key INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN away_key INTEGER NOT NULL DEFAULT 0;
UPDATE results SET
    home_spelling = coalesce((SELECT id FROM team_names n WHERE n.server = results.server AND size = octet_length(home_name) AND text = home_name), 0),
    away_spelling = coalesce((SELECT id FROM team_names n WHERE n.server = results.server AND size = octet_length(away_name) AND text = away_name), 0),
    home_key = coalesce((SELECT id FROM team_names n WHERE n.server = results.server AND size = octet_length(team_key(home_name)) AND text = team_key(home_name)), 0),
    away_key = coalesce((SELECT id FROM team_names n WHERE n.server = results.server AND size = octet_length(team_key(away_name)) AND text = team_key(away_name)), 0);
ALTER TABLE results DROP COLUMN home_name;
ALTER TABLE results DROP COLUMN away_name;

-- Fresh pages, since the old ones may have copies of names in their free space.
CREATE TABLE spare AS SELECT * FROM results;
DELETE FROM results;
INSERT INTO results SELECT * FROM spare;
DROP TABLE spare;

CREATE INDEX results_by_home_team ON results (server, home_key, season);
CREATE INDEX results_by_away_team ON results (server, away_key, season);
CREATE INDEX results_by_home_coach ON results (server, home_coach, at);
CREATE INDEX results_by_away_coach ON results (server, away_coach, at);

-- 1 for a season that closed while play-offs still earned points, so that it keeps its table.
ALTER TABLE seasons ADD COLUMN playoffs_count INTEGER NOT NULL DEFAULT 0;
UPDATE seasons SET playoffs_count = 1
WHERE number < (SELECT max(number) FROM seasons later WHERE later.server = seasons.server);

-- Teams that a commissioner has moved to another coach. A team with no row belongs
-- to the coach of its first result that counts.
CREATE TABLE transfers (
    id     INTEGER PRIMARY KEY,  -- the order in which they were made
    server TEXT NOT NULL,
    season INTEGER NOT NULL,
    at     INTEGER NOT NULL,     -- Unix milliseconds
    team   INTEGER NOT NULL,     -- its number in that season; 0 if it had yet to play in it
    key    INTEGER NOT NULL,     -- as in results; 0 once erased
    coach  INTEGER NOT NULL      -- who has it now
) STRICT;

CREATE INDEX transfers_by_team ON transfers (server, key);

-- What changed is now a JSON list of facts. An earlier row has its English as the only one.
UPDATE result_changes SET what = json_array(what);
