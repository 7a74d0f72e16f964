// Checks an event's working: its steps against its dice, its tables and what was asked.

// own looks up a key that came from the log, which might be "constructor".
const own = (object, key) => (Object.hasOwn(object ?? {}, key) ? object[key] : undefined);
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
const verdict = (passed) => (passed ? "success" : "failure");
const isPass = (outcome) => outcome === "success" || outcome === "plays";
const VERDICTS = ["success", "failure", "plays", "misses", "heads", "tails", "sent-off"];
const SLOTS = Array.from({ length: 16 }, (_, i) => i + 1);

function checkSteps(e, ruleset) {
  for (const step of e.steps) {
    must(e.v === 1 || !(step.label || step.result || step.text), "a step holds wording, which only format 1 may");
    checkKind(step);
    if (step.kind === "shuffle") checkShuffle(step);
    if (step.kind === "each") checkSlots(step);
    if (step.kind === "each" && step.with?.among) checkDraw(step);
    checkTotal(step);
    checkVerdict(step);
    step.row = step.table ? checkRow(step, own(ruleset(step.rules ?? e.rules)?.tables, step.table)) : undefined;
  }
  must(same(e.dice, e.steps.flatMap((s) => s.dice.filter((_, i) => !s.from?.[i]))), "its steps show other dice than it rolled");
  must(same(e.outcomes, e.steps.flatMap((s) => s.outcome || [])), "its outcomes are not those of its steps");
  checkChanges(e);
  if (e.command === "roll" && !(e.shows && !e.dice.length)) checkRoll(e);
  else must(e.total === undefined, "it has a total, but is not a /roll");
}

function checkKind({ kind, roll, total, table, dice, outcome }) {
  if (!kind || kind === "notation") return must(roll || !dice.length, "it has dice, but does not say what was rolled");
  must(["block", "coin", "each", "shuffle", "hint"].includes(kind), "a step is of an unknown kind");
  must(!roll && !total && !table && !(kind === "hint" && dice.length), `a ${kind} step has a roll, a total or a table`);
  if (kind === "coin") must(same(dice, [[2, ["heads", "tails"].indexOf(outcome) + 1]]), "the coin did not fall that way");
  if (kind === "block") must(dice.every(([sides]) => sides === 6), "a block die is a d6");
}

// A shuffle of format 1 has no id, and gives its order only in words.
function checkShuffle({ id, dice, with: given }) {
  must(dice.length === 15 && dice.every(([sides], i) => sides === 16 - i), "a shuffle is 15 dice, from a d16 down to a d2");
  const left = [...SLOTS];
  const order = [...dice.flatMap(([, face]) => left.splice(face - 1, 1)), ...left];
  must(!id || same(given?.order, order), `its dice put the players in the order ${order.join(", ")}, which is not the one that it gives`);
}

// checkDraw checks that the players picked at random are those whom the dice took, one by one.
function checkDraw({ dice, with: { among, players = [], next = [] } }) {
  must(dice.every(([sides], i) => sides === among.length - i), "a random player takes a die with a side for each player left");
  const [left, given] = [[...among], [...players, ...next]];
  const order = dice.flatMap(([, face]) => left.splice(face - 1, 1));
  must(same(given, given.length > order.length && left.length === 1 ? [...order, ...left] : order), "its dice pick other players than those that it gives");
}

// checkSlots checks that any slots hit are those that rolled highest, or lowest.
function checkSlots({ dice, with: given }) {
  const slots = given?.slots ?? [];
  const hits = (hit) => same(slots, dice.flatMap(([, face], i) => (hit(face) ? i + 1 : [])));
  const fair = same(slots, []) || dice.slice(0, 16).some(([, line]) => hits((face) => face >= line) || hits((face) => face <= line));
  must(fair, "the players that it hits are not those who rolled highest, or lowest");
}

function checkTotal({ roll, dice, modifiers, total, table, outcome }) {
  if (!roll && (table || !modifiers.length || dice.length)) return;
  const rolled = roll ? replay(roll, dice) : { total: 0 };
  const sum = modifiers.reduce((sum, m) => sum + m.value, rolled.total);
  must(sum === total, `its dice and modifiers make ${sum}, not ${total}`);
  must(rolled.passed === undefined || outcome === verdict(rolled.passed), `${roll} on those dice is a ${verdict(rolled.passed)}`);
}

function checkVerdict({ table, need, total, outcome }) {
  must(table || !outcome || VERDICTS.includes(outcome), `its outcome, ${outcome}, is a table's row, but it names no table`);
  must(table || !need || isPass(outcome) === total >= need, `a total of ${total}, needing ${need}, cannot be ${outcome}`);
}

// checkRow returns the row that the step landed on.
function checkRow(step, table) {
  must(table, `its ruleset has no table ${step.table}`);
  const [rolled, due] = [canonical(step.roll), canonical(table.dice ?? "")];
  const sides = (roll) => +/^d(?!6[68]$)(\d+)$/.exec(roll)?.[1];
  const fits = rolled ? !due || rolled === due || (step.table === "prayers" && sides(rolled) < sides(due)) : !step.dice.length;
  must(fits, `table ${step.table} is not rolled with those dice`);
  const row = rowFor(table, step.total);
  must(step.outcome === row.id, `${step.total} on table ${step.table} is ${row.name}`);
  return row;
}

// rowFor returns the row that begins nearest at or below a total, or else the lowest.
function rowFor(table, total) {
  const start = (range) => (range.includes("<") ? -Number.MAX_VALUE : parseInt(range));
  const starts = table.rows.flatMap((row) => row.roll.split(",").map((range) => ({ row, at: start(range) })));
  starts.sort((a, b) => a.at - b.at);
  return (starts.findLast(({ at }) => at <= total) ?? starts[0]).row;
}

// checkRoll checks that a /roll did what was asked and no more.
function checkRoll(e) {
  const asked = String(e.request.dice ?? "");
  const steps = e.steps.filter((s) => s.kind !== "hint");
  const rolls = steps.filter((s) => s.roll);
  const answered = asked.split("; ").every((run) => {
    const [, times = 1, part] = /^(?:(\d{1,4})x)?(.*)/.exec(run);
    return Array.from({ length: +times }).every(() => takePart(part, steps));
  });
  const bare = e.steps.every((s) => !s.modifiers.length && !s.table);
  must(answered && bare && !steps.length, `its steps are not a roll of ${asked}, which is what was asked`);
  must(e.total === undefined || same([e.total], rolls.map((s) => s.total)), `its total, ${e.total}, is not what its dice make`);
}

// takePart takes a part's steps off the front, and says whether they were right.
function takePart(part, steps) {
  const [, blockDice] = /^-?(\d)db$/.exec(part) ?? [];
  if (part.endsWith("+")) return takeTests(part.split(" ").map((target) => parseInt(target)), steps);
  const s = steps.shift();
  if (blockDice) return s?.kind === "block" && s.dice.length === +blockDice && !s.outcome;
  return s?.kind === "notation" && s.roll === part && !s.need && (/[<=>]/.test(part) || !s.outcome);
}

function takeTests(targets, steps) {
  for (const target of targets) {
    const s = steps.shift();
    const due = verdict(s?.total >= target);
    if (!s || s.kind || !same([s.roll, s.need, s.outcome], ["d6", target, due])) return false;
    if (due === "failure") break;
  }
  return true;
}
