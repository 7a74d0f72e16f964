// Draws scoreboards and charts. Text from the log only ever becomes text nodes.

// el makes an element from "tag.class.class", and children of any depth.
function el(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  for (const child of children.flat(Infinity)) {
    if (child || child === 0) element.append(child);
  }
  return element;
}

function labelled(element, label) {
  element.setAttribute("role", "img");
  element.setAttribute("aria-label", label);
  return element;
}

const $ = (id) => document.getElementById(id);
const name = (text) => el("bdi", text);
const count = (n, one, many = one + "s") => `${n.toLocaleString("en-GB")} ${n === 1 ? one : many}`;
const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1);
const joined = (parts, between) => parts.filter(Boolean).flatMap((part, i) => (i ? [between, part] : [part]));
const coachName = (log, coach) => own(log.coaches, coach) || (coach ? `Coach ${coach}` : "The host");
const halfName = (half) => ["First half", "Second half"][half - 1] ?? "Overtime";
const sideOf = (match, coach) => SIDES.find((side) => coach && match?.teams[side].coach === coach) ?? "";

function drawScoreboard(log, match) {
  const rules = match.rules && (JSON.parse(own(log.rules, match.rules.digest) ?? "{}").title || match.rules.name);
  const row = (title, value) => el("tr", el("td", value(match.teams.home)), Object.assign(el("th", title), { scope: "row" }), el("td", value(match.teams.away)));
  return el("article.scoreboard",
    el("h2", joined([`Match ${match.number}`, sentence(match.stage ?? ""), status(match)], " · ")),
    el("div.teams", SIDES.map((side) => drawTeam(log, side, match.teams[side]))),
    el("table", el("tbody",
      row("Casualties caused", (team) => team.casualties),
      row("Fouls", (team) => team.fouls),
      row("Sent off", (team) => team.dismissals.filter((d) => !d.saved).length))),
    el("p", joined([match.weather && `Weather: ${match.weather}`, rules, !match.started && "The start of this match is not in this file, so these figures are incomplete"], " · ")));
}

function status({ ended, teams }) {
  if (!ended) return "Unfinished";
  if (ended.conceder) return [name(teams[ended.conceder].name), " conceded"];
  const { home = 0, away = 0 } = ended.shootout ?? {};
  if (home !== away) return [name(teams[home > away ? "home" : "away"].name), " won the shoot-out"];
  return ended.how === "abandoned" ? "Abandoned" : "Full time";
}

function drawTeam(log, side, team) {
  const scorers = [...new Set(team.scorers)].filter(Boolean).map((scorer) => {
    const times = team.scorers.filter((s) => s === scorer).length;
    return [name(scorer), times > 1 && ` ×${times}`];
  });
  return el(`div.team.${side}`,
    el("strong.score", team.score),
    el("h3", name(team.name)),
    el("span", team.coach ? name(coachName(log, team.coach)) : "No coach"),
    el("span.scorers", joined(scorers, ", ")));
}

// tally counts each coach's six-sided dice by face, keeping block dice apart.
function tally(events) {
  const coaches = new Map();
  for (const e of events) {
    for (const step of e.steps.filter((s) => s.kind !== "shuffle")) {
      for (const [, face] of step.dice.filter(([sides], i) => sides === 6 && !step.from?.[i])) {
        const coach = e.consent || e.coach; // not whoever confirmed it
        if (!coaches.has(coach)) coaches.set(coach, { d6: Array(6).fill(0), block: Array(6).fill(0) });
        coaches.get(coach)[step.kind === "block" ? "block" : "d6"][face - 1]++;
      }
    }
  }
  return [...coaches];
}

function drawCharts(log, events, match) {
  const order = ([coach]) => ["home", "away", ""].indexOf(sideOf(match, coach));
  const charts = tally(events).sort((a, b) => order(a) - order(b)).map(([coach, { d6, block }]) =>
    el(`div.card.coach.${sideOf(match, coach)}`,
      el("h3", name(coachName(log, coach))),
      drawChart("D6", ["1", "2", "3", "4", "5", "6"], d6),
      drawChart("Block dice", BLOCK_FACES, block)));
  return charts.length ? charts : [el("p.note", "No six-sided dice were rolled.")];
}

// drawChart has a bar for each name, which may be on more than one face.
function drawChart(title, names, counts) {
  const total = counts.reduce((a, b) => a + b);
  const bars = [...new Set(names)].map((face) => {
    const faces = counts.filter((_, i) => names[i] === face);
    return { face, rolled: faces.reduce((a, b) => a + b), expected: (total * faces.length) / 6 };
  });
  const tallest = Math.max(...bars.flatMap((bar) => [bar.rolled, bar.expected]));
  const plot = el("div.plot", bars.map(({ face, rolled, expected }) => {
    const bar = el("div.bar", el("div.column", el("i"), el("u"), el("b", rolled)), el("span", face));
    bar.style.setProperty("--rolled", rolled / tallest);
    bar.style.setProperty("--expected", expected / tallest);
    return bar;
  }));
  const words = bars.map((bar) => `${bar.face}: ${bar.rolled} rolled, ${bar.expected.toFixed(1)} expected`).join("; ");
  return el("figure", el("figcaption", el("b", title), total ? `${total} rolled` : "none rolled"), total > 0 && labelled(plot, words));
}
