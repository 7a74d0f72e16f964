// Checks the changes that only repeat what a step rolled.

const isCasualty = ({ harm }) => !["", "stunned", "knocked-out"].includes(harm ?? "");
const changesOf = (e) => e.changes.flatMap(Object.entries);

// rowsIn lists the table rows that a fact names, at any depth.
const rowsIn = (fact) => (Array.isArray(fact) ? fact.flatMap(rowsIn) : fact?.row ? [fact] : fact?.with ? rowsIn(Object.values(fact.with)) : []);
const landedOn = (step, { rules, table, row }) => same([step.rules, step.table, step.outcome], [rules, table, row]);

// BORNE_OUT says, for each such change, whether the event's dice agree.
const BORNE_OUT = {
  weather: (c, { v, hits }) => hits.some((s) => s.outcome === c.row && (v === 1 || landedOn(s, c.name))),
  prayer: (c, rolled) => BORNE_OUT.weather(c, rolled),
  "kicked-off": (c, { hits }) => rowsIn(c.result).every((row) => hits.some((s) => landedOn(s, row))),
  coin: (c, { fell }) => fell("igmeoy", c.heads),
  toss: (c, { fell }) => fell("toss", c.side === "home"),
  injury: (c, { hits, tally }) => isRolled(c.wound, hits) || (!hits.length && c.wound.harm === "casualty" && tally("success") > 0),
  "second-opinion": (c, { hits }) => isRolled(c.wound, hits),
  treated: (c, { tested }) => tested(c.saved),
  argued: (c, { tested }) => tested(c.saved),
  bribed: (c, { tested }) => tested(c.saved),
  "egg-hunt": (c, { tested }) => tested(c.found),
  recovery: (c, { tally }) => (c.back?.length ?? 0) <= tally("success"),
};

function checkChanges(e) {
  if (!e.steps.some((s) => s.dice.length)) return;
  const tally = (outcome) => e.steps.filter((s) => !s.row && s.outcome === outcome).length;
  const tested = (passed) => tally(verdict(passed)) > 0 || !tally(verdict(!passed));
  const coins = e.steps.filter((s) => s.kind === "coin");
  const fell = (phase, heads) => {
    const [coin, face] = [coins.findLast((s) => s.rite === phase), heads ? "heads" : "tails"];
    return coin ? coin.outcome === face : !coins.length || tally(face) > 0;
  };
  const rolled = { v: e.v, hits: e.steps.filter((s) => s.row), tally, tested, fell };
  for (const [tag, change] of changesOf(e)) {
    must(own(BORNE_OUT, tag)?.(change, rolled) ?? true, `its change to the match (${tag}) is not what its dice gave`);
  }
}

// isRolled says whether the steps ended on each row that a wound names, and one of
// those, or with none named any, does its harm.
function isRolled({ name, harm }, hits) {
  const earlier = new Set(["casualty"]);
  const ends = hits.flatMap((step, i) => {
    const its = /(?:^| )harm=(\S+)/.exec(step.row.effect ?? "")?.[1];
    if (its) earlier.add(its);
    const next = hits[i + 1];
    const leadsOn = isCasualty({ harm: its }) && next?.roll && step.row.then === next.table && step.rules === next.rules;
    return leadsOn ? [] : { step, fits: its ? its === harm : earlier.has(harm) };
  });
  const named = rowsIn(name).map((row) => ends.filter(({ step }) => landedOn(step, row)));
  return named.every((found) => found.length) && (named.length ? named.flat() : ends).some(({ fits }) => fits);
}
