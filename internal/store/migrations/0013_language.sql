-- +goose Up

-- The language of public replies, as a BCP 47 tag: the one that the league chose, and the
-- server's own as last seen, for posts that answer no command. Each is empty if unknown.
ALTER TABLE leagues ADD COLUMN language TEXT NOT NULL DEFAULT '';
ALTER TABLE leagues ADD COLUMN server_language TEXT NOT NULL DEFAULT '';
