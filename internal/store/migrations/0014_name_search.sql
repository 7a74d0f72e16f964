-- +goose Up

-- The last term narrows a search further, and is too short to give a name away.
DROP INDEX team_names_by_size;
CREATE INDEX team_names_by_size ON team_names (server, size, (unicode(text) * 100 + unicode(substr(text, -2)) * 10 + unicode(substr(text, -1))) % 251);
