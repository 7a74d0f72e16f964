-- +goose Up

-- A league's seasons. The highest number is the one in play; with no row, that is 1.
CREATE TABLE seasons (
    server   TEXT NOT NULL,
    number   INTEGER NOT NULL,
    name     TEXT NOT NULL,     -- typed; empty if never given, or erased
    named_by INTEGER NOT NULL,  -- the coach who typed it, or 0
    win      INTEGER,           -- points; each is null where a ruleset decides
    draw     INTEGER,
    loss     INTEGER,
    concede  INTEGER,
    PRIMARY KEY (server, number)
) STRICT, WITHOUT ROWID;

-- How each finished match came out, as amended, so that standings read no events.
CREATE TABLE results (
    server          TEXT NOT NULL,
    match           INTEGER NOT NULL,
    season          INTEGER NOT NULL,
    at              INTEGER NOT NULL,  -- Unix milliseconds
    channel         TEXT NOT NULL,     -- where it was played or recorded
    stage           TEXT NOT NULL,
    host            TEXT NOT NULL,     -- home or away: the side that had home advantage
    conceder        TEXT NOT NULL,     -- home, away or empty
    abandoned       INTEGER NOT NULL,  -- this and the next five are 0 or 1
    confirmed       INTEGER NOT NULL,
    recorded        INTEGER NOT NULL,  -- played in person, so it has no row in matches
    published       INTEGER NOT NULL,  -- its summary has been posted outside channel
    void            INTEGER NOT NULL,
    ruled           INTEGER NOT NULL,  -- a commissioner has amended or voided it
    revision        INTEGER NOT NULL,  -- how many rows it has in result_changes
    win             INTEGER NOT NULL,  -- this and the next six are as the match's own ruleset has them
    draw            INTEGER NOT NULL,
    loss            INTEGER NOT NULL,
    concede         INTEGER NOT NULL,
    rematch_fine    INTEGER NOT NULL,
    rut_matches     INTEGER NOT NULL,
    rut_opponents   INTEGER NOT NULL,
    home_coach      INTEGER NOT NULL,
    home_team       INTEGER NOT NULL,  -- stands for the name within the season, and outlasts it; 0 if never named
    home_name       TEXT NOT NULL,     -- typed; empty if never given, or erased
    home_named_by   INTEGER NOT NULL,  -- the coach who typed it, or 0
    home_touchdowns INTEGER NOT NULL,
    home_casualties INTEGER NOT NULL,  -- caused
    away_coach      INTEGER NOT NULL,  -- 0 for an empty seat
    away_team       INTEGER NOT NULL,
    away_name       TEXT NOT NULL,
    away_named_by   INTEGER NOT NULL,
    away_touchdowns INTEGER NOT NULL,
    away_casualties INTEGER NOT NULL,
    PRIMARY KEY (server, match)
) STRICT, WITHOUT ROWID;

CREATE INDEX results_by_season ON results (server, season, at, match);

-- Team names in running matches, kept for their own coaches when the events that
-- gave them were erased for someone else's sake.
CREATE TABLE spared_names (
    server TEXT NOT NULL,
    match  INTEGER NOT NULL,
    coach  INTEGER NOT NULL,
    name   TEXT NOT NULL,  -- typed; empty once erased
    PRIMARY KEY (server, match, coach)
) STRICT, WITHOUT ROWID;

-- Each amendment or voiding of a result, for its summary to show.
CREATE TABLE result_changes (
    server   TEXT NOT NULL,
    match    INTEGER NOT NULL,
    revision INTEGER NOT NULL,  -- from 1
    coach    INTEGER NOT NULL,  -- who gave the reason
    consent  INTEGER NOT NULL,  -- who confirmed it, or 0 if nobody had to
    what     TEXT NOT NULL,     -- in the bot's own words
    reason   TEXT NOT NULL,     -- typed; empty once erased
    PRIMARY KEY (server, match, revision)
) STRICT, WITHOUT ROWID;

-- Events that ask to record, amend or void a result, until someone confirms them.
CREATE TABLE result_requests (
    server   TEXT NOT NULL,
    channel  TEXT NOT NULL,
    n        INTEGER NOT NULL,
    revision INTEGER NOT NULL,  -- of the result when asked; the request lapses if that changes
    PRIMARY KEY (server, channel, n)
) STRICT, WITHOUT ROWID;

-- Where each match's summary has got to. Its words are made afresh for every try.
CREATE TABLE outbox (
    server    TEXT NOT NULL,
    match     INTEGER NOT NULL,
    origin    TEXT NOT NULL,               -- the channel that the match was played or recorded in
    posted_in TEXT NOT NULL DEFAULT '',    -- this and message are empty until it is posted
    message   TEXT NOT NULL DEFAULT '',
    posting   INTEGER NOT NULL DEFAULT 0,  -- how many earlier messages are lost; part of the nonce
    version   INTEGER NOT NULL DEFAULT 0,  -- goes up whenever it is queued again
    stale     INTEGER NOT NULL DEFAULT 0,  -- 1 if it changed while a post was in doubt
    bare      INTEGER NOT NULL DEFAULT 0,  -- 1 to send it with no files and nothing that a person typed
    due       INTEGER DEFAULT 0,           -- Unix milliseconds; null if there is nothing to send
    failures  INTEGER NOT NULL DEFAULT 0,  -- in a row
    refusal   TEXT NOT NULL DEFAULT '',    -- why it cannot go; what is then due is word of that, to origin
    PRIMARY KEY (server, match)
) STRICT, WITHOUT ROWID;

CREATE INDEX outbox_due ON outbox (server, due) WHERE due IS NOT NULL;
CREATE INDEX outbox_unsent ON outbox (server, match) WHERE refusal <> '' OR failures > 0;
