// Reads phrases, and folds events into matches and drives.

const SIDES = ["home", "away"];
const NO_TEAMS = { home: { name: "Home" }, away: { name: "Away" } };
const other = (side) => (side === "home" ? "away" : "home");
const item = (e, ref) => e.items[ref - 1] ?? "";

// pieces cuts a phrase into text, each piece marked as a name or as something to type.
function pieces(phrase, teams = NO_TEAMS, items = []) {
  const all = [];
  let code = false;
  for (const [token, escaped, reference] of phrase.matchAll(/\\([^])|\{([^}]*)\}?|`|[^\\{`]+|\\/g)) {
    if (token === "`") code = !code;
    else if (reference === undefined) all.push({ text: escaped ?? token, code });
    else all.push({ text: own(teams, reference)?.name || items[reference - 1] || "[erased]", name: true });
  }
  return all;
}

const plain = (...phrase) => pieces(...phrase).map((piece) => piece.text).join("");

// settle marks each event with what later became of it, and whether it still counts.
function settle(events) {
  const undoneBy = new Map();
  const rerolledBy = new Map();
  for (const e of events.toReversed()) {
    e.undoneBy = undoneBy.get(e.n);
    e.rerolledBy = rerolledBy.get(e.n);
    const aside = e.secret || (!e.dice.length && !e.changes.length);
    if (e.undo) undoneBy.set(e.supersedes, e.n);
    else if (!e.undoneBy && !aside) rerolledBy.set(e.supersedes, e.n);
    e.stands = !e.undo && !e.undoneBy && !e.rerolledBy && !e.secret;
  }
}

// changesOf lists an event's changes as [tag, fields].
const changesOf = (e) => e.changes.flatMap(Object.entries);
const made = (e, ...tags) => e.stands && changesOf(e).some(([tag]) => tags.includes(tag));
const isCasualty = (wound) => !["", "stunned", "knocked-out"].includes(wound.harm);

// FOLD has what each change does to a match. The rest do nothing that this page shows.
const FOLD = {
  started: (m, c) => {
    Object.assign(m, { started: true, stage: c.stage });
    SIDES.forEach((side) => (m.teams[side].coach = c[side]));
  },
  joined: (m, c) => (m.teams.away.coach = c.coach),
  rules: (m, c) => (m.rules = c),
  named: (m, c, e) => (m.teams[c.side].name = item(e, c.name) || NO_TEAMS[c.side].name),
  weather: (m, c) => (m.weather = c.name),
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
  "sent-off": (m, c, e) => m.teams[c.side].dismissals.push({ n: e.n }),
  argued: (m, c) => Object.assign(m.teams[c.side].dismissals.findLast((d) => !c.for || d.n === c.for) ?? {}, { saved: c.saved }),
  bribed: (m, c) => FOLD.argued(m, c),
};

function newMatch(number) {
  const team = (side) => ({ ...NO_TEAMS[side], score: 0, scorers: [], casualties: 0, fouls: 0, dismissals: [] });
  return { number, half: 1, drives: 0, teams: { home: team("home"), away: team("away") } };
}

// fold returns the matches by number, and the events in spells: a drive, the time
// before or after a match's drives, or a run of rolls outside any match.
function fold(events) {
  settle(events);
  const matches = new Map();
  const spells = [];
  const kicksOff = new Set(events.filter((e) => made(e, "kicked-off")).map((e) => e.match));
  for (const e of events) {
    if (e.match && !matches.has(e.match)) matches.set(e.match, newMatch(e.match));
    const match = matches.get(e.match);
    const spell = match ? driveFor(e, match, spells, kicksOff.has(e.match)) : looseSpell(spells);
    spell.events.push(e);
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
