-- +goose Up

-- Throughout, server is a Discord server's id, or "dm:" and a channel's id for a
-- direct message, and channel is a Discord channel's or thread's id.

-- Every channel's log. A row is never changed, except that it is filed, and that
-- its text can be erased.
CREATE TABLE events (
    id          INTEGER PRIMARY KEY,  -- the order of commits, across all channels
    server      TEXT NOT NULL,
    channel     TEXT NOT NULL,
    n           INTEGER NOT NULL,     -- position in the channel's log, from 1
    interaction INTEGER UNIQUE,       -- its 64 bits, as signed; null if the host made the event
    match       INTEGER,              -- null outside a match
    coach       INTEGER,              -- null if the host made the event
    command     TEXT NOT NULL,
    button      TEXT,                 -- what was pressed; null if the command was typed
    filed       INTEGER NOT NULL DEFAULT 0,  -- 1 once it is in every index; see below
    body        TEXT NOT NULL,        -- the exact JSON that is hashed
    hash        BLOB NOT NULL,        -- SHA-256 of the previous hash and the body
    text        TEXT,                 -- what a person typed; null if nothing, spaces once erased
    UNIQUE (channel, n)
) STRICT;

CREATE INDEX events_by_button ON events (channel, button) WHERE button IS NOT NULL;

-- An index by match or by coach would cost each roll a page of its own on the disk.
-- So such indexes hold only filed events, which go in 512 at a time and share their
-- pages, and whatever reads one must read the unfiled events too.
CREATE INDEX events_by_match ON events (server, match) WHERE filed AND match IS NOT NULL;

CREATE TRIGGER events_are_filed AFTER INSERT ON events WHEN new.id % 512 = 0
BEGIN UPDATE events SET filed = 1 WHERE id > new.id - 512; END;

CREATE VIEW unfiled AS
SELECT * FROM events NOT INDEXED WHERE id > (SELECT max(id) FROM events) / 512 * 512 AND NOT filed;

CREATE TRIGGER events_are_append_only BEFORE UPDATE OF channel, n, body, hash ON events
BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;

-- The seeds that each log's dice come from, one after another.
CREATE TABLE seals (
    channel   TEXT NOT NULL,
    first_n   INTEGER NOT NULL,  -- the first event under it
    last_n    INTEGER,           -- the event that revealed it; null while it is live and secret
    server    TEXT NOT NULL,
    seed      BLOB NOT NULL,     -- 32 bytes
    posted_by INTEGER,           -- the interaction whose reply gave its commitment; null until one has
    PRIMARY KEY (channel, first_n)
) STRICT, WITHOUT ROWID;

-- Every ruleset that an event names, as it then stood.
CREATE TABLE rulesets (
    digest TEXT PRIMARY KEY,  -- SHA-256 of body, in hex
    body   TEXT NOT NULL      -- JSON, with inheritance applied
) STRICT;

-- Who the log's coach numbers are.
CREATE TABLE coaches (
    server TEXT NOT NULL,
    number INTEGER NOT NULL,
    user   TEXT,     -- a Discord user's id; null once forgotten
    name   TEXT,     -- as last seen; null once forgotten
    newest INTEGER,  -- the server's highest number when they were forgotten: any later one may be them again
    PRIMARY KEY (server, number),
    UNIQUE (server, user)
) STRICT, WITHOUT ROWID;

-- Where to find each match's events. Its state is their fold, and is not stored.
CREATE TABLE matches (
    server  TEXT NOT NULL,
    number  INTEGER NOT NULL,
    channel TEXT NOT NULL,
    first_n INTEGER NOT NULL,
    last_n  INTEGER,           -- null while it is running
    home    INTEGER NOT NULL,  -- a coach's number
    away    INTEGER NOT NULL,  -- 0 while the seat is open
    PRIMARY KEY (server, number)
) STRICT, WITHOUT ROWID;

CREATE INDEX matches_by_channel ON matches (channel, first_n);
CREATE UNIQUE INDEX one_running_match ON matches (channel) WHERE last_n IS NULL;

-- What one coach has asked the other to agree to. A button cannot be trusted to say so.
CREATE TABLE proposals (
    server  TEXT NOT NULL,
    match   INTEGER NOT NULL,
    channel TEXT NOT NULL,
    command TEXT NOT NULL,
    terms   TEXT NOT NULL,  -- the position that it was made in; it lapses when that changes
    coach   INTEGER NOT NULL,
    reason  TEXT NOT NULL,  -- typed; empty if never given, or erased
    PRIMARY KEY (channel, command)
) STRICT, WITHOUT ROWID;

-- Events whose reply may not have reached their channel.
CREATE TABLE unshown (
    channel TEXT NOT NULL,
    n       INTEGER NOT NULL,
    PRIMARY KEY (channel, n)
) STRICT, WITHOUT ROWID;

-- One row. The reply to every event up to this id was delivered, or is in unshown.
CREATE TABLE settled (
    through INTEGER NOT NULL
) STRICT;

INSERT INTO settled VALUES (0);

-- A server's choices. One with no row has the defaults.
CREATE TABLE leagues (
    server  TEXT PRIMARY KEY,
    rules   TEXT NOT NULL DEFAULT '',  -- a ruleset's name; empty for the default
    role    TEXT NOT NULL DEFAULT '',  -- the commissioners' role; empty for none
    channel TEXT NOT NULL DEFAULT ''   -- where summaries go; empty for the match's own
) STRICT, WITHOUT ROWID;
