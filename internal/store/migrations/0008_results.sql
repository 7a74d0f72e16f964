-- +goose Up

-- home, away or empty: who won the shoot-out of a level play-off.
ALTER TABLE results ADD COLUMN shootout TEXT NOT NULL DEFAULT '';

-- The score that the match's ruleset awards for a concession. Earlier results have
-- none, so they keep the score that they were confirmed with.
ALTER TABLE results ADD COLUMN conceded_score TEXT NOT NULL DEFAULT '';

CREATE INDEX results_by_home_coach ON results (server, home_coach, at);
CREATE INDEX results_by_away_coach ON results (server, away_coach, at);

-- 1 for a season that closed while play-offs still earned points, so that it keeps its table.
ALTER TABLE seasons ADD COLUMN playoffs_count INTEGER NOT NULL DEFAULT 0;
UPDATE seasons SET playoffs_count = 1
WHERE number < (SELECT max(number) FROM seasons later WHERE later.server = seasons.server);

-- What changed is now a JSON list of facts. An earlier row has its English as the only one.
UPDATE result_changes SET what = json_array(what);
