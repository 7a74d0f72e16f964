-- +goose Up

CREATE TABLE divisions (
    server   TEXT NOT NULL,
    season   INTEGER NOT NULL,
    number   INTEGER NOT NULL,  -- from 1, the highest division first
    name     TEXT NOT NULL,     -- typed; empty if never given, or erased
    named_by INTEGER NOT NULL,  -- the coach who typed it
    PRIMARY KEY (server, season, number)
) STRICT, WITHOUT ROWID;

-- The teams in each season, and those that have asked to be.
CREATE TABLE entries (
    server      TEXT NOT NULL,
    season      INTEGER NOT NULL,
    team        INTEGER NOT NULL,
    position    INTEGER NOT NULL,  -- the order in which they were made
    division    INTEGER NOT NULL,
    asked       INTEGER NOT NULL,  -- 1 until it is approved
    withdrawn   TEXT NOT NULL,     -- keep, void or forfeit; empty while it is in
    replaced_by INTEGER NOT NULL,  -- a team, or 0
    seed        INTEGER NOT NULL,  -- in its knock-out, or 0
    paid        INTEGER NOT NULL,  -- the place whose prize it has had, or 0
    PRIMARY KEY (server, season, team)
) STRICT, WITHOUT ROWID;

CREATE TABLE rounds (
    server       TEXT NOT NULL,
    season       INTEGER NOT NULL,
    round        INTEGER NOT NULL,
    division     INTEGER NOT NULL,  -- 0 for play-offs between all divisions
    format       TEXT NOT NULL,
    rounds_left  INTEGER NOT NULL,  -- in its schedule, after it
    drawn        INTEGER NOT NULL,  -- 1 once all of its fixtures are known
    opens        INTEGER NOT NULL,  -- this and deadline are Unix milliseconds
    deadline     INTEGER NOT NULL,
    days         INTEGER NOT NULL,
    channel      TEXT NOT NULL,     -- where it was scheduled
    first_prize  INTEGER NOT NULL,  -- this and the next two are gold pieces, and 0 except in a final
    second_prize INTEGER NOT NULL,
    third_prize  INTEGER NOT NULL,
    trophy       INTEGER NOT NULL,  -- 1 if the champion gains a re-roll
    in_match     INTEGER NOT NULL,  -- 1 if a final that is played pays the prizes itself
    PRIMARY KEY (server, season, round, division)
) STRICT, WITHOUT ROWID;

CREATE TABLE fixtures (
    server     TEXT NOT NULL,
    season     INTEGER NOT NULL,
    round      INTEGER NOT NULL,
    division   INTEGER NOT NULL,
    slot       INTEGER NOT NULL,
    home       INTEGER NOT NULL,  -- a team, or 0 if both have left
    away       INTEGER NOT NULL,  -- a team, or 0 for a bye
    extended   INTEGER NOT NULL,  -- a deadline of its own in Unix milliseconds, or 0
    playing    INTEGER NOT NULL,  -- the match that is running for it, or 0
    match      INTEGER NOT NULL,  -- whose result fills it, or 0; the rest repeat that result
    home_score INTEGER NOT NULL,
    away_score INTEGER NOT NULL,
    winner     INTEGER NOT NULL,  -- a team, or 0
    unplayed   INTEGER NOT NULL,
    PRIMARY KEY (server, season, round, division, slot)
) STRICT, WITHOUT ROWID;

-- Points that commissioners have added or docked.
CREATE TABLE adjustments (
    server TEXT NOT NULL,
    season INTEGER NOT NULL,
    number INTEGER NOT NULL,  -- from 1
    team   INTEGER NOT NULL,
    points INTEGER NOT NULL,
    coach  INTEGER NOT NULL,  -- who gave the reason
    reason TEXT NOT NULL,     -- typed; empty once erased
    PRIMARY KEY (server, season, number)
) STRICT, WITHOUT ROWID;

-- Results that a coach has disputed, for as long as they await confirmation.
CREATE TABLE disputes (
    server  TEXT NOT NULL,
    channel TEXT NOT NULL,
    match   INTEGER NOT NULL,  -- a running match, or 0
    n       INTEGER NOT NULL,  -- as in result_requests, or 0
    coach   INTEGER NOT NULL,
    PRIMARY KEY (server, channel, match, n)
) STRICT, WITHOUT ROWID;

-- Each is as /league setup shows it, or empty for the default.
ALTER TABLE seasons ADD COLUMN tiebreaks TEXT NOT NULL DEFAULT '';
ALTER TABLE seasons ADD COLUMN bonuses TEXT NOT NULL DEFAULT '';

-- 1 for a fixture that a commissioner forfeited, or with no conceder made a loss for both.
ALTER TABLE results ADD COLUMN unplayed INTEGER NOT NULL DEFAULT 0;
-- 1 for a forbidden rematch that a commissioner has let stand.
ALTER TABLE results ADD COLUMN excused INTEGER NOT NULL DEFAULT 0;

-- The outbox now also holds a season's notices. Its other columns are as they were.
CREATE TABLE posts (
    server    TEXT NOT NULL,
    match     INTEGER NOT NULL,            -- 0 for a notice
    origin    TEXT NOT NULL,
    posted_in TEXT NOT NULL DEFAULT '',
    message   TEXT NOT NULL DEFAULT '',
    posting   INTEGER NOT NULL DEFAULT 0,
    version   INTEGER NOT NULL DEFAULT 0,
    stale     INTEGER NOT NULL DEFAULT 0,
    bare      INTEGER NOT NULL DEFAULT 0,
    due       INTEGER DEFAULT 0,
    failures  INTEGER NOT NULL DEFAULT 0,
    refusal   TEXT NOT NULL DEFAULT '',
    notice    TEXT NOT NULL DEFAULT '',    -- its kind, season, division, round and part; empty for a summary
    PRIMARY KEY (server, match, notice)
) STRICT, WITHOUT ROWID;

INSERT INTO posts SELECT *, '' FROM outbox;
DROP TABLE outbox;
ALTER TABLE posts RENAME TO outbox;

CREATE INDEX outbox_due ON outbox (due) WHERE due IS NOT NULL;
CREATE INDEX outbox_unsent ON outbox (server, match) WHERE refusal <> '' OR failures > 0;
