-- +goose Up

-- Servers that have removed the bot and not invited it back.
CREATE TABLE removals (
    server TEXT PRIMARY KEY,
    at     INTEGER NOT NULL  -- Unix milliseconds
) STRICT, WITHOUT ROWID;
