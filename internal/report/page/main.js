// Checks the export that the page holds, and draws only what passed.

function main() {
  const log = JSON.parse($("export").textContent);
  const { events, fault } = verify(log);
  showVerdict(events, fault);
  offerDownload(log);
  if (!fault) offerHeadCheck(log, events);
  addWords(events, JSON.parse($("words").textContent));
  if (events.length) showPlay(log, events.filter((e) => !log.match || e.match === log.match), log.match);
}

// addWords gives each event, step and change the wording that came with the page.
function addWords(events, words) {
  for (const e of events) {
    const { asked, steps, names } = words[e.n] ?? {};
    e.asked = asked;
    e.steps.forEach((step, i) => (step.said = steps?.[i] ?? {}));
    changesOf(e).forEach(([, change], i) => (change.called = names?.[i] ?? ""));
  }
}

function announce(id, state, title, detail) {
  $(id).dataset.state = state;
  $(id).replaceChildren(el("b", title), el("span", detail));
}

function showVerdict(events, fault) {
  if (fault) {
    const rest = events.length ? " Only the events before the fault are shown." : "";
    return announce("verdict", "bad", fault.n ? `This log fails at event ${fault.n}` : "This log fails its check", `${sentence(fault.reason)}.${rest}`);
  }
  const dice = events.reduce((sum, e) => sum + e.dice.length, 0);
  announce("verdict", "unsure", "The dice agree with their seeds",
    `Your browser has just worked out ${count(dice, "die", "dice")} again, and checked events ${events[0].n} to ${events.at(-1).n}. ` +
    "To confirm that this is the log that was played, paste its head from Discord under Audit.");
}

function offerHeadCheck(log, events) {
  const list = (title, wanted) => {
    const numbers = events.filter(wanted).map((e) => `#${e.n}`);
    return [el("dt", title), el("dd", numbers.join(", ") || "None")];
  };
  $("facts").replaceChildren(...[
    el("dt", "Seals"), el("dd", [...new Set(events.map((e) => e.seal))].map((seal) => el("code", seal))),
    list("Undos", (e) => e.undo),
    list("Fixes", (e) => e.why === "fix"),
    list("Unsealed rolls", (e) => e.unsealed && e.dice.length),
    list("Secret rolls", (e) => e.secret),
    el("dt", "Withheld"), el("dd", count(log.events.length - events.length, "event")),
    list("Text erased", (e) => e.text_sha256 && !e.items.length),
  ].flat());
  $("head-check").hidden = false;
  $("head").addEventListener("input", () => {
    const judged = judgeHead($("head").value, log, events);
    announce("vouched", ...judged);
    if (judged[0]) announce("verdict", ...judged);
    else showVerdict(events);
  });
}

function judgeHead(pasted, log, events) {
  const head = /\b[0-9a-f]{64}\b/.exec(pasted.toLowerCase().replace(/^.*head/s, ""))?.[0] ?? pasted.toLowerCase().replace(/[\s`'"]/g, "");
  const at = events.findIndex((e) => e.hash === head);
  if (!head) return ["", "", ""];
  if (!/^[0-9a-f]{64}$/.test(head)) return ["unsure", "That is not a whole head", "A head is 64 characters, each 0-9 or a-f."];
  if (at === events.length - 1) return ["good", "That is this log's head", "No event has been changed, added or dropped since it was posted. Nothing vouches for the coaches' names."];
  if (at >= 0) return ["unsure", `That vouches for the log up to event ${events[at].n}`, "It says nothing about the events after that."];
  if (head === log.prev) return ["unsure", "That head is from just before this file begins", "It vouches for none of these events."];
  return ["bad", "No event here has that head", "The log has been rewritten or cut short, or the head belongs to another file."];
}

function offerDownload(log) {
  $("download").href = URL.createObjectURL(new Blob([JSON.stringify(log)], { type: "application/json" }));
}

// showPlay shows one match, or with 0 everything.
function showPlay(log, events, only) {
  const { matches, spells } = fold(events);
  const inScope = (number) => $("scope").value === "" || +$("scope").value === number;
  const offer = (id, options) => $(id).append(...options.map(([value, text]) => new Option(text, value)));
  const versus = ({ teams }) => `${teams.home.name} v ${teams.away.name}`;

  offer("scope", [...matches.values()].map((m) => [m.number, `Match ${m.number}: ${versus(m)}`]));
  if (events.some((e) => !e.match)) offer("scope", [[0, "Outside any match"]]);
  if (matches.has(only)) $("scope").value = only;
  $("scope-field").hidden = matches.has(only) || $("scope").length <= 2;
  offer("coach", [...new Set(events.filter((e) => e.coach && inScope(e.match)).map((e) => e.coach))].map((c) => [c, coachName(log, c)]));
  offer("kind", Object.keys(KINDS).map((kind) => [kind, kind]));

  function showScope() {
    const shown = [...matches.values()].filter((m) => inScope(m.number));
    const sole = shown.length === 1 ? shown[0] : undefined;
    document.title = sole ? `${versus(sole)} · Dugout` : "Dice log · Dugout";
    $("scoreboards").replaceChildren(...shown.map((m) => drawScoreboard(log, m)));
    $("charts").replaceChildren(...drawCharts(log, events.filter((e) => inScope(e.match)), sole));
    showTimeline();
  }

  function showTimeline() {
    const scoped = spells.filter((spell) => inScope(spell.match?.number ?? 0));
    const shown = scoped.map((spell) => ({ ...spell, events: spell.events.filter((e) => isWanted(log, e, spell.match)) }));
    const size = (list) => list.reduce((sum, spell) => sum + spell.events.length, 0);
    $("showing").textContent = `Showing ${size(shown)} of ${count(size(scoped), "event")}.`;
    $("spells").replaceChildren(...drawSpells(log, shown.filter((spell) => spell.events.length), $("scope").value === "" && matches.size > 1));
  }

  $("scope").addEventListener("input", showScope);
  $("filters").addEventListener("input", showTimeline);
  showScope();
  $("play").hidden = false;
}

function isWanted(log, e, match) {
  const loosely = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const sought = loosely($("search").value.trim());
  if (!KINDS[$("kind").value](e) || ($("coach").value && +$("coach").value !== e.coach)) return false;
  if (/^#\d+$/.test(sought)) return e.n === +sought.slice(1);
  return !sought || (e.words ??= loosely(drawEvent(log, e, match).textContent)).includes(sought);
}

try {
  main();
} catch (error) {
  announce("verdict", "bad", "This log cannot be read", `${error.message}.`);
}
