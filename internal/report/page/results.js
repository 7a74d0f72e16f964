// Checks what steps and changes say came of the dice.

const VERDICTS = ["success", "failure", "plays", "misses", "heads", "tails", "sent-off"];
const SLOTS = Array.from({ length: 16 }, (_, i) => i + 1);

// PASSES and FAILS are the headlines of tests whose meaning is known.
const PASSES = ["success", "plays", "broken", "stays on", "the player stays on", "the player goes to reserves", "back in reserves",
  "no injury, and back in reserves", "the injury is cancelled", "stunned instead", "the call is heard", "the weapon is taken", "an egg!"];
const FAILS = ["failure", "fails", "misses", "misses this match", "holds", "sent off", "still sent off", "still out",
  "still knocked out", "no help", "the re-roll is lost", "the weapon is kept", "no egg"];

// checkResult checks a step with no table, and says whether it knew the headline.
// Releases word things differently, so it accepts one that it does not know.
function checkResult(step) {
  const { kind, dice, outcome, result } = step;
  must(!outcome || VERDICTS.includes(outcome), `its outcome, ${outcome}, is a table's row, but it names no table`);
  if (kind === "block") return checkReads(step, result, result === blockFaces(dice));
  if (kind === "coin") return checkReads(step, /^(heads|tails)$/i.test(result), result.toLowerCase() === outcome);
  if (kind === "shuffle") return checkShuffle(step);
  if (kind === "each") return checkArrows(step) || checkSlots(step);
  return checkHeadline(step) || checkReads(step, step.roll && /^(\d+ squares?|Nominee \d+)$/.test(result), /\d+/.exec(result)?.[0] === `${step.total}`);
}

function checkReads({ result }, known, agrees) {
  must(!known || agrees, `a step reads ${result}, which its dice did not give`);
  return Boolean(known);
}

function checkHeadline(step) {
  const [, not, headline] = /^(not )?(.*)$/s.exec(step.result.toLowerCase());
  const judged = step.outcome && step.dice.length + step.modifiers.length > 0;
  const passed = PASSES.includes(headline);
  return checkReads(step, judged && (passed || FAILS.includes(headline)), (passed !== Boolean(not)) === isPass(step.outcome));
}

function checkShuffle({ dice, text }) {
  must(dice.length === 15 && dice.every(([sides], i) => sides === 16 - i), "a shuffle is 15 dice, from a d16 down to a d2");
  const left = [...SLOTS];
  const order = [...dice.flatMap(([, face]) => left.splice(face - 1, 1)), ...left].join(", ");
  must(text?.match(/\d+/g)?.slice(-16).join(", ") === order, `its dice put the players in the order ${order}, which is not the one that it gives`);
  return false; // a shuffle has no headline
}

function checkArrows(step) {
  const arrow = ([sides, face]) => (sides === 8 ? "↖↑↗←→↙↓↘"[face - 1] : [3, 6].includes(sides) ? "↖↑↗"[Math.floor(((face - 1) * 3) / sides)] : []);
  const shown = step.result.match(/[↖↑↗←→↙↓↘]/g);
  return checkReads(step, shown, same(shown, step.dice.flatMap(arrow)));
}

// checkSlots checks that the slots named are those that rolled highest, or lowest.
function checkSlots(step) {
  if (step.dice.length !== 16 || !/^\d+(, \d+)*$/.test(step.result)) return false;
  const names = (hit) => SLOTS.filter((slot) => hit(step.dice[slot - 1][1])).join(", ") === step.result;
  checkReads(step, true, step.dice.some(([, line]) => names((face) => face >= line) || names((face) => face <= line)));
  return false; // where the line falls is a rule, and is not in the log
}

// BORNE_OUT says, for each change that only repeats a roll, whether the event's dice agree.
const BORNE_OUT = {
  weather: (c, { rows }) => rows.some((row) => row.id === c.row && row.name === c.name),
  prayer: (c, rolled) => BORNE_OUT.weather(c, rolled),
  "kicked-off": (c, { steps }) => steps.some((s) => s.outcome && plain(s.result) === c.result),
  coin: (c, { fell }) => fell("igmeoy", c.heads),
  toss: (c, { fell }) => fell("toss", c.side === "home"),
  injury: (c, { rows, steps, tally }) => isRolled(c.wound, steps) || (!rows.length && c.wound.harm === "casualty" && tally("success") > 0),
  "second-opinion": (c, { steps }) => isRolled(c.wound, steps),
  treated: (c, { tested }) => tested(c.saved),
  argued: (c, { tested }) => tested(c.saved),
  bribed: (c, { tested }) => tested(c.saved),
  "egg-hunt": (c, { tested }) => tested(c.found),
  recovery: (c, { tally }) => (c.back?.length ?? 0) <= tally("success"),
};

function checkChanges({ steps, changes }) {
  if (!steps.some((s) => s.dice.length)) return;
  const tally = (outcome) => steps.filter((s) => !s.row && s.outcome === outcome).length;
  const tested = (passed) => tally(verdict(passed)) > 0 || !tally(verdict(!passed));
  const coins = steps.filter((s) => s.kind === "coin");
  const fell = (rite, heads) => {
    const [coin, face] = [coins.findLast((s) => s.rite === rite), heads ? "heads" : "tails"];
    return coin ? coin.outcome === face : !coins.length || tally(face) > 0;
  };
  const rolled = { steps, rows: steps.flatMap((s) => s.row ?? []), tally, tested, fell };
  for (const [tag, change] of changes.flatMap(Object.entries)) {
    must(own(BORNE_OUT, tag)?.(change, rolled) ?? true, `its change to the match (${tag}) is not what its dice gave`);
  }
}

// isRolled says whether a wound is a row that the steps ended on, or two of them as "A and B".
function isRolled({ name, harm }, steps) {
  const earlier = new Set(["casualty"]);
  const ends = steps.filter((s) => s.row).flatMap(({ row, rules }, i, hits) => {
    const its = /(?:^| )harm=(\S+)/.exec(row.effect ?? "")?.[1];
    if (its) earlier.add(its);
    const next = hits[i + 1];
    const leadsOn = its && isCasualty({ harm: its }) && next?.roll && row.then === next.table && rules === next.rules;
    return leadsOn ? [] : { name: row.name, fits: its ? its === harm : earlier.has(harm) };
  });
  return ends.some((a) => (a.name === name && a.fits) || ends.some((b) => `${a.name} and ${b.name}` === name && (a.fits || b.fits)));
}
