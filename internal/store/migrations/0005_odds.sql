-- +goose Up

-- Questions put to /odds that may yet be shared, since a button cannot hold one.
CREATE TABLE odds_questions (
    interaction INTEGER PRIMARY KEY,  -- that asked it, which also dates it
    server      TEXT NOT NULL,
    channel     TEXT NOT NULL,
    plays       TEXT NOT NULL         -- plays or dice that were understood, so nobody's own words
) STRICT;
