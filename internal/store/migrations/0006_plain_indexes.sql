-- +goose Up

-- Every event now enters every index as it is written. The column "filed" is no
-- longer used, and stays because dropping it would rewrite the whole log.
DROP TRIGGER events_are_filed;
DROP VIEW unfiled;

DROP INDEX events_by_match;
DROP INDEX events_by_coach;
DROP INDEX events_by_channel_coach;

CREATE INDEX events_by_match ON events (server, match) WHERE match IS NOT NULL;

-- It holds the channel too, since an index of its own would cost each roll another page.
CREATE INDEX events_by_coach ON events (server, coach, id, channel);
