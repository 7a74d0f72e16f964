// Draws the events, a spell at a time.

// KINDS are the ways to filter events.
const KINDS = {
  Everything: () => true,
  Highlights: (e) => made(e, "touchdown", "injury", "sent-off", "kicked-off", "weather", "half", "concession", "ended"),
  "All rolls": (e) => e.dice.length > 0,
  "Block dice": (e) => e.steps.some((s) => s.kind === "block"),
  Tables: (e) => e.steps.some((s) => s.table),
  "Failed rolls": (e) => e.outcomes.includes("failure"),
  "Undone, re-rolled or fixed": (e) => e.supersedes || e.undoneBy || e.replacedBy,
  "Secret or unsealed": (e) => e.secret || (e.unsealed && e.dice.length > 0),
};

// NEWS words the changes worth a line of their own. Any others are passed over.
const NEWS = {
  started: () => "The match begins",
  named: (c, { typed }) => [sentence(c.side), " team: ", typed(c.name) || "[erased]"],
  joined: () => "The away seat is taken",
  detail: (c, { team }) => [team(c.side), `: ${c.detail.replaceAll("_", " ")} ${c.value}`],
  weather: (c, { e }) => !e.dice.length && `The weather is set to ${c.called}`,
  toss: (c, { team }) => ["Toss won by ", team(c.side)],
  "kicked-off": (c, { team }) => [team(c.side), " to kick"],
  turn: (c, { team }) => [team(c.side), c.marker ? `: marker set to ${c.turn}` : `, turn ${c.turn}`],
  touchdown: (c, { team, typed }) => el("b.touchdown", "Touchdown: ", joined([typed(c.scorer), team(c.side)], ", ")),
  score: (c, { team }) => ["Score corrected: ", team(c.side), ` ${c.score}`],
  injury: (c, { team, typed }) => el("b.harm", `${c.called}: `, joined([typed(c.player), team(c.side)], ", ")),
  treated: (c) => `After the ${c.aid} roll: ${c.called}`,
  "sent-off": (c, { team, typed }) => el("b.harm", "Sent off: ", joined([typed(c.player), team(c.side)], ", ")),
  "reroll-spent": (c, { team }) => ["Team re-roll spent by ", team(c.side)],
  hosted: (c, { team }) => !c.choosing && [team(c.side), " are at home", c.bonus ? `, with +${c.bonus} fan factor` : ""],
  rooted: (c, { team }) => [team(c.side), `: Treeman ${c.treeman} rolls again at half-time`],
  race: (c, { team }) => c.name && [team(c.side), `: ${c.name}`],
  "egg-hunt": (c, { team }) => c.found && ["An egg for ", team(c.side)],
  "bunny-hurt": (c, { team }) => ["Armour broken: the Easter Bunny of ", team(c.side)],
  madness: (c) => el("b", c.hares.home || c.hares.away ? "Easter madness" : "The bunnies stay"),
  "hare-turn": (c, { team }) => c.savage && ["Animal Savagery: the Mad Hare of ", team(c.side)],
  concession: (c, { team }) => el("b", team(c.side), " conceded"),
  half: (c) => el("b", c.number === 2 ? "Half-time" : "Overtime"),
  ended: (c) => el("b", sentence(c.how.replace("-", " "))),
};

// TOLD are the changes that an event's own steps put into words, where it has any.
const TOLD = new Set(["started", "named", "joined", "detail", "kicked-off", "turn", "reroll-spent", "half", "ended"]);

// MOST_OPEN is how many events are drawn before further spells wait to be opened.
const MOST_OPEN = 600;

function drawSpells(log, spells, several) {
  let drawn = 0;
  return spells.map((spell) => {
    const details = el("details.card", el("summary",
      el("b", spellTitle(spell, several)), el("span", count(spell.events.length, "event")), spell.drive > 0 && el("strong", spell.score)));
    const fill = () => details.querySelector("ol") ?? details.append(el("ol", spell.events.map((e) => drawEvent(log, e, spell.match))));
    details.addEventListener("toggle", fill);
    details.open = drawn < MOST_OPEN;
    if (details.open) fill();
    drawn += spell.events.length;
    return details;
  });
}

function spellTitle({ match, before, after, drive, half }, several) {
  if (!match) return "Outside any match";
  const title = before ? "Before kick-off" : after ? "After the last drive" : `Drive ${drive} · ${halfName(half)}`;
  return several ? `Match ${match.number} · ${title}` : title;
}

function drawEvent(log, e, match) {
  const teams = match?.teams ?? NO_TEAMS;
  const words = { e, team: (side) => name(teams[side].name), typed: (ref) => item(e, ref) && name(item(e, ref)) };
  const untold = changesOf(e).filter(([tag]) => !TOLD.has(tag) || e.steps.length === 0);
  const news = untold.map(([tag, change]) => own(NEWS, tag)?.(change, words)).filter(Boolean);
  const at = new Date(e.at);
  const time = Object.assign(el("time", at.toLocaleTimeString([], { timeStyle: "short" })), { title: at.toLocaleString() });
  return el(`li.event.${sideOf(match, e.coach)}.${e.undoneBy || e.replacedBy ? "void" : ""}`,
    el("div.byline", el("b", name(coachName(log, e.coach))), el("span.asked", `/${e.command} `, name(e.asked)), el("span.when", `#${e.n} `, time)),
    el("div.working", e.steps.map(drawStep), news.map((line) => el("p.news", line))),
    el("div.tags", tagsOf(log, e).map((tag) => el("span", tag))));
}

function tagsOf(log, e) {
  return [
    e.undoneBy && `Undone by #${e.undoneBy}`,
    e.replacedBy && `${e.replacedBy.why === "fix" ? "Fixed" : "Re-rolled"} by #${e.replacedBy.n}`,
    e.supersedes && `${{ undo: "Undoes", reroll: "Re-rolls", fix: "Fixes" }[e.why]} #${e.supersedes}`,
    e.consent && ["Asked for by ", name(coachName(log, e.consent))],
    e.shows && `Shows #${e.shows}`,
    e.secret && "Secret",
    e.unsealed && e.dice.length > 0 && "Unsealed",
    e.next_seal && "Seed revealed",
  ].filter(Boolean);
}

function drawStep({ kind, roll, dice, modifiers, total, need, table, outcome, said: { label, result, text, reasons } }) {
  if (kind === "hint") return el("p.note", joined([label, result, text], " "));
  const summed = (roll || table || modifiers.length > 0) && !(dice.length === 1 && dice[0][1] === total && !modifiers.length);
  const tone = { success: "good", plays: "good", failure: "bad", misses: "bad", "sent-off": "bad" };
  return el("div.step",
    el("p.line",
      label && el("span", name(label)),
      roll && roll !== "d6" && el("span.note", roll),
      kind === "shuffle" ? el("span.note", "shuffled with ", dice.map(([, face]) => face).join(" ")) : dice.map((die) => drawDie(die, kind)),
      modifiers.map((m, i) => el("span.note", `${m.value < 0 ? "−" : "+"}${Math.abs(m.value)} ${reasons?.[i] ?? ""}`)),
      summed && (result ? el("span", `= ${total}`) : el("b", `= ${total}`)),
      need && el("span.note", `needs ${need}+: ${total >= need ? "made" : "missed"}`),
      result && kind !== "block" && el(`b.result.${own(tone, outcome) ?? ""}`, name(result))),
    text && el("p.note", name(text)));
}

// PIPS places each face's pips in a grid of nine, as "row/column".
const PIPS = ["2/2", "1/3 3/1", "1/3 2/2 3/1", "1/1 1/3 3/1 3/3", "1/1 1/3 2/2 3/1 3/3", "1/1 1/3 2/1 2/3 3/1 3/3"];

function drawDie([sides, face], kind) {
  if (kind === "block") return el(`span.die.block.face-${face}`, BLOCK_FACES[face - 1]);
  if (sides !== 6) return labelled(el("span.die", face), `${face} on a d${sides}`);
  const pips = PIPS[face - 1].split(" ").map((area) => {
    const pip = el("i");
    pip.style.gridArea = area;
    return pip;
  });
  return labelled(el("span.die.pips", pips), face);
}
