// Folds events into matches and drives.

const SIDES = ["home", "away"];
const NO_TEAMS = { home: { name: "Home" }, away: { name: "Away" } };
const other = (side) => (side === "home" ? "away" : "home");

// item is typed text, or for a roster's player, such as "home#7", their shirt and name.
const item = (e, ref) => (typeof ref === "string" ? [ref.replace(/^\w+/, ""), e.names?.get(ref)].filter(Boolean).join(" ") : (e.items[ref - 1] ?? ""));

// settle marks each event with what later became of it, whether it still counts, and
// its place in play: a fix has that of the event which it supersedes.
function settle(events) {
  const undoneBy = new Map();
  const replacedBy = new Map();
  for (const e of events.toReversed()) {
    e.undoneBy = undoneBy.get(e.n);
    e.replacedBy = replacedBy.get(e.n);
    const aside = e.secret || (!e.dice.length && !e.steps.some((s) => s.from) && !e.changes.length && e.why !== "fix");
    if (e.undo) undoneBy.set(e.supersedes, e.n);
    else if (!e.undoneBy && !aside) replacedBy.set(e.supersedes, e);
    e.stands = !e.undo && !e.undoneBy && !e.replacedBy && !e.secret;
  }
  const places = new Map();
  for (const e of events) places.set(e.n, (e.place = (e.why === "fix" && places.get(e.supersedes)) || e.n));
  for (const [, change] of events.flatMap(changesOf)) change.for &&= places.get(change.for);
}

const made = (e, ...tags) => e.stands && changesOf(e).some(([tag]) => tags.includes(tag));

// FOLD has what each change does to a match. The rest do nothing that this page shows.
const FOLD = {
  started: (m, c) => {
    Object.assign(m, { started: true, stage: c.stage });
    SIDES.forEach((side) => (m.teams[side].coach = c[side]));
  },
  joined: (m, c) => (m.teams.away.coach = c.coach),
  rules: (m, c) => (m.rules = c),
  named: (m, c, e) => (m.teams[c.side].name = item(e, c.name) || NO_TEAMS[c.side].name),
  fielded: (m, c, e) => c.roster?.players?.forEach((p, i) => m.names.set(`${c.side}#${p.number}`, item(e, c.names?.[i]))),
  hired: (m, c, e) => m.names.set(`${c.side}#${c.player?.number}`, item(e, c.name)),
  weather: (m, c) => (m.weather = c.called),
  half: (m, c) => (m.half = c.number),
  ended: (m, c) => (m.ended = c),
  touchdown: (m, c, e) => {
    m.teams[c.side].score++;
    m.teams[c.side].scorers.push(item(e, c.scorer));
  },
  score: (m, c) => {
    m.teams[c.side].score = c.score;
    m.teams[c.side].scorers.splice(c.score);
  },
  injury: (m, c) => {
    if (isCasualty(c.wound) && (c.cause === "block" || c.prayed)) m.teams[other(c.side)].casualties++;
  },
  foul: (m, c) => m.teams[c.side].fouls++,
  "sent-off": (m, c, e) => m.teams[c.side].dismissals.push({ place: e.place, player: c.player }),
  spared: (m, c) => SIDES.forEach((side) => (m.teams[side].dismissals = m.teams[side].dismissals.filter((d) => d.player !== c.player))),
  argued: (m, c) => Object.assign(m.teams[c.side].dismissals.findLast((d) => !c.for || d.place === c.for) ?? {}, { saved: c.saved }),
  bribed: (m, c) => FOLD.argued(m, c),
};

function newMatch(number) {
  const team = (side) => ({ ...NO_TEAMS[side], score: 0, scorers: [], casualties: 0, fouls: 0, dismissals: [] });
  return { number, half: 1, drives: 0, names: new Map(), teams: { home: team("home"), away: team("away") } };
}

// fold returns the matches by number, and the events in spells: a drive, the time
// before or after a match's drives, or a run of rolls outside any match.
function fold(events) {
  settle(events);
  const matches = new Map();
  const spells = [];
  const kicksOff = new Set(events.filter((e) => made(e, "kicked-off")).map((e) => e.match));
  for (const e of events.toSorted((a, b) => a.place - b.place)) {
    if (e.match && !matches.has(e.match)) matches.set(e.match, newMatch(e.match));
    const match = matches.get(e.match);
    const spell = match ? driveFor(e, match, spells, kicksOff.has(e.match)) : looseSpell(spells);
    spell.events.push(e);
    e.names = match?.names;
    if (!match || !e.stands) continue;
    changesOf(e).forEach(([tag, change]) => own(FOLD, tag)?.(match, change, e));
    spell.kicked ||= made(e, "kicked-off");
    spell.over ||= made(e, "touchdown", "drive-ended", "half");
    spell.score = SIDES.map((side) => match.teams[side].score).join("–");
  }
  for (const { spell, number, ended } of matches.values()) {
    spell.after = ended && kicksOff.has(number) && !spell.kicked;
  }
  return { matches, spells };
}

// driveFor does not rely on kick-offs, since coaches need not roll them here.
function driveFor(e, match, spells, kicksOff) {
  const last = match.spell;
  const kicks = made(e, "kicked-off");
  const resumes = e.dice.length > 0 || made(e, "touchdown", "turn");
  if (!last || (kicks && (last.kicked || last.before)) || (last.over && resumes)) {
    const before = !last && kicksOff && !kicks;
    match.spell = { match, events: [], before, half: match.half, drive: before ? 0 : ++match.drives };
    spells.push(match.spell);
  }
  return match.spell;
}

function looseSpell(spells) {
  if (!spells.length || spells.at(-1).match) spells.push({ events: [] });
  return spells.at(-1);
}
