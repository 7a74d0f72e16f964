// Checks an export, as `dugout verify` does.

const ZERO = "0".repeat(64);

// readEvent returns an entry's event, with whatever the log leaves out as empty filled in.
function readEvent(entry) {
  const e = { request: {}, dice: [], outcomes: [], steps: [], changes: [], match: 0, ...JSON.parse(entry.body) };
  e.steps = e.steps.map((step) => ({ roll: "", dice: [], modifiers: [], total: 0, ...step }));
  if (e.v === 1 && e.supersedes) e.why = e.undo ? "undo" : "reroll";
  e.undo = e.why === "undo";
  e.hash = entry.hash;
  e.items = entry.text ? JSON.parse(entry.text).items : [];
  return e;
}

// verify returns the log's events as far as they are sound, and then any fault:
// its reason, and the number of the event that it is in.
function verify(log) {
  const events = [];
  const checks = [chainChecker(log), referenceChecker(log), sealChecker(log), scopeChecker(log), reuseChecker(), stepChecker(log)];
  let n = 0;
  let withheld = 0; // since the last event that was given
  try {
    must(["dugout-log/1", "dugout-log/2"].includes(log.format), "the format is not one that this page reads");
    must(log.events?.length, "the log has no events");
    if (log.prev === ZERO) n = 1;
    for (const entry of log.events) {
      if (entry.withheld) {
        must(!entry.body && !entry.hash && !entry.text, "it is both given and withheld");
        checks.forEach((check) => check.skip?.(entry));
        withheld++;
        if (n) n++;
        continue;
      }
      const e = Object.assign(readEvent(entry), { withheld });
      must(n || e.n - withheld > 1, "the log starts at an event that does not fit the hash given for what came before");
      n ||= e.n;
      must(e.n === n, `event ${e.n} stands in its place, so one has been dropped, added or moved`);
      checks.forEach((check) => check(e, entry));
      events.push(e);
      withheld = 0;
      n++;
    }
    const next = events.at(-1)?.next_seal;
    must(next && !withheld && !own(log.seals, next), "it is missing: the log stops before its last seed is revealed, so the end has been cut off");
    checks.forEach((check) => check.end?.());
    n = 0;
    must(new Set(events.map((e) => e.seal)).size === Object.keys(log.seals).length, "no event uses one of the seeds, so events have been dropped");
    must(Object.entries(log.rules ?? {}).every(([digest, stored]) => digestOf(stored) === digest), "a ruleset has been changed");
    return { events };
  } catch (error) {
    return { events, fault: { n, reason: error.message } };
  }
}

function chainChecker(log) {
  let head = log.prev;
  let channel;
  const link = (data) => (head = toHex(sha256(fromHex(head), data)));
  const check = (e, { body, hash, text }) => {
    must(e.v === 1 || e.v === 2, "its format is not one that this page reads");
    must((e.v === 2) === body.startsWith('{"v":2,'), "its body does not begin with its format");
    link(e.v === 1 ? utf8(body) : sha256(utf8(body)));
    must(head === hash, "its hash does not match, so it has been changed");
    must(e.channel === (channel ??= e.channel), "it is from another channel");
    must(!text || digestOf(text) === e.text_sha256, "its typed text does not match its digest, so a label or a name has been changed");
    checkKeys(body);
  };
  return Object.assign(check, { skip: ({ withheld }) => link(fromHex(withheld)) });
}

// checkKeys refuses keys that another program might read differently.
function checkKeys(json) {
  const open = [];
  for (const [token, string, colon] of json.matchAll(/("(?:[^"\\]|\\.)*")(\s*:)?|[[\]{}]/g)) {
    if (token === "{" || token === "[") open.push(new Set());
    else if (!string) open.pop();
    if (!colon) continue;
    must(open.length === 2 || /^"[a-z0-9_-]+"$/.test(string), `the key ${string} is not in plain lower case`);
    must(!open.at(-1).has(JSON.parse(string)), `the key ${string} is given twice`);
    open.at(-1).add(JSON.parse(string));
  }
}

function referenceChecker(log) {
  const interactions = new Set();
  const secrets = new Map();
  let first;
  return ({ n, withheld, interaction, supersedes = 0, why, shows = 0, secret }) => {
    first ??= n - withheld;
    must(!interaction || /^[1-9]\d*$/.test(interaction) && BigInt(interaction) < 2n ** 64n, "its interaction is not an id");
    must(!interaction || !interactions.has(interaction), "it repeats the interaction of an earlier event");
    must(supersedes >= (why ? 1 : 0) && supersedes < n, "it supersedes no event that comes before it");
    must(!supersedes || ["undo", "reroll", "fix"].includes(why), "it does not say why it supersedes another");
    must(shows >= 0 && (shows < first || (secrets.get(shows) ?? log.match)), "what it shows is not an earlier secret roll");
    interactions.add(interaction);
    secrets.set(n, Boolean(secret));
  };
}

// scopeChecker allows an export to withhold only what it may.
function scopeChecker(log) {
  const lengths = new Map();
  let unlisted = [];
  let last;
  let ended = false;
  const has = (e, tag) => e.changes.some((change) => tag in change);
  const check = (e) => {
    must(last || !log.match || (!e.withheld && e.match === log.match && has(e, "started")), "the log does not begin with its match's start");
    for (let n = e.n - e.withheld; n < e.n; n++) unlisted.push(n);
    if (e.next_seal) {
      const listed = new Set(e.withholds);
      must(log.match || unlisted.every((n) => listed.has(n)), "an event before it is withheld, and it does not list that as a secret roll");
      unlisted = [];
    }
    const due = has(e, "started") ? 1 : lengths.get(e.match) + 1;
    must(e.v === 1 || (e.match ? e.m > 0 && (!due || e.m === due) : !e.m), "an event of its match is missing before it");
    if (e.match) lengths.set(e.match, e.m ?? due);
    ended ||= e.match === log.match && has(e, "ended");
    last = e;
  };
  return Object.assign(check, { end: () => must(!log.match || ended || last.match === log.match, "it is missing: the match neither ends nor goes on") });
}

// reuseChecker checks that each die used again was drawn by the event that it names.
function reuseChecker() {
  const drawn = new Map();
  let first;
  return (e) => {
    first ??= e.n - e.withheld;
    for (const { dice, from } of e.steps.filter((s) => s.from)) {
      must(from.length === dice.length, "a step does not say where each of its dice is from");
      for (const n of new Set(from)) {
        const run = dice.filter((_, i) => from[i] === n);
        for (const die of drawn.get(n) ?? []) if (same(die, run[0])) run.shift();
        must(n >= 0 && (n < first || !run.length), `it uses dice of event ${n} again, which that event did not draw`);
      }
    }
    drawn.set(e.n, e.dice);
  };
}

function sealChecker(log) {
  const used = new Set();
  let inForce;
  let unposted = log.prev === ZERO;
  let postedBy = 0n;
  return (e) => {
    unposted &&= !e.withheld;
    must(e.seal === (inForce ?? e.seal), "its seal is not the one in force");
    const seed = own(log.seals, e.seal);
    must(seed, "the log has no seed for its seal");
    must(used.has(e.seal) || (/^[0-9a-f]{64}$/.test(seed) && toHex(sha256(fromHex(seed))) === e.seal), "its seed is not the one that was committed to");
    checkDice(e, fromHex(seed));
    const id = BigInt(e.interaction ?? 0);
    must(e.unsealed || !e.dice.length || (!unposted && id > postedBy), "it was rolled before its seal was posted, yet is not marked unsealed");
    if (unposted || e.next_seal) [postedBy, unposted] = [id, !id && e.command !== "new seal"];
    must(!used.add(e.seal).has(e.next_seal), "its next seal is one whose seed has already been revealed");
    inForce = e.next_seal || e.seal;
  };
}

function checkDice({ dice, interaction }, seed) {
  if (!dice.length) return;
  must(interaction, "it has dice, but no interaction to draw them from");
  const roll = diceStream(seed, interaction);
  dice.forEach(([sides, face], i) => {
    must(Number.isInteger(sides) && sides >= 1 && sides <= 10000, `die ${i + 1} has ${sides} sides`);
    const due = roll(sides);
    must(face === due, `die ${i + 1}, a d${sides}, shows ${face}, but the seed gives ${due}`);
  });
}

function stepChecker(log) {
  const read = new Map();
  const ruleset = (digest) => {
    if (digest && !read.has(digest)) {
      const stored = own(log.rules, digest);
      must(stored && digestOf(stored) === digest, "its ruleset is missing or has been changed");
      read.set(digest, JSON.parse(stored));
    }
    return read.get(digest);
  };
  return (e) => {
    ruleset(e.rules);
    checkSteps(e, ruleset);
  };
}
