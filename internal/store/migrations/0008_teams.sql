-- +goose Up

-- home, away or empty: who won the shoot-out of a level play-off.
ALTER TABLE results ADD COLUMN shootout TEXT NOT NULL DEFAULT '';

-- The score that the match's ruleset awards for a concession. Earlier results have
-- none, so they keep the score that they were confirmed with.
ALTER TABLE results ADD COLUMN conceded_score TEXT NOT NULL DEFAULT '';

-- Each team's name without its case or spacing; empty whenever the name is.
ALTER TABLE results ADD COLUMN home_key TEXT NOT NULL DEFAULT '';
ALTER TABLE results ADD COLUMN away_key TEXT NOT NULL DEFAULT '';
UPDATE results SET home_key = team_key(home_name), away_key = team_key(away_name);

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
    key    TEXT NOT NULL,        -- as in results; empty once erased
    coach  INTEGER NOT NULL      -- who has it now
) STRICT;

CREATE INDEX transfers_by_team ON transfers (server, key);

-- What changed is now a JSON list of facts. An earlier row has its English as the only one.
UPDATE result_changes SET what = json_array(what);
