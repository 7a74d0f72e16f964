-- +goose Up

-- Each server's own tables and rulesets, which share one set of names.
CREATE TABLE house_rules (
    server TEXT NOT NULL,
    name   TEXT NOT NULL,
    kind   TEXT NOT NULL CHECK (kind IN ('table', 'ruleset')),
    body   TEXT NOT NULL,  -- JSON; a ruleset's has inheritance applied
    PRIMARY KEY (server, name)
) STRICT;

-- When each server's house rules last changed. One with no row has never had any.
CREATE TABLE house_versions (
    server  TEXT PRIMARY KEY,
    version INTEGER NOT NULL  -- the interaction that changed them; its 64 bits, as signed
) STRICT, WITHOUT ROWID;

-- Uploads that have been previewed, and wait for Apply or Cancel.
CREATE TABLE house_uploads (
    server  TEXT NOT NULL,
    id      INTEGER NOT NULL,  -- the interaction that uploaded it
    version INTEGER NOT NULL,  -- of the house rules that the preview was made against
    expires INTEGER NOT NULL,  -- Unix milliseconds
    name    TEXT NOT NULL,
    kind    TEXT NOT NULL,
    body    TEXT NOT NULL,
    PRIMARY KEY (server, id)
) STRICT;

CREATE INDEX house_uploads_by_expiry ON house_uploads (expires);
