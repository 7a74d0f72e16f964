// Checks the log that the page holds, and filters the page's rolls.

const $ = (id) => document.getElementById(id);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const SAYS = JSON.parse($("says").textContent);
const say = (key, ...numbers) => SAYS[key].replace(/%(?:\[(\d)\])?d/g, (_, i) => (i ? numbers[i - 1] : numbers.shift()));

function announce(tone, key, number) {
  Object.assign($("verdict"), { className: tone, textContent: say(key, number) });
}

async function check() {
  const zipped = Uint8Array.from(atob($("log").href.split(",")[1]), (c) => c.charCodeAt(0));
  const log = await new Response(new Blob([zipped]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
  const { events, fault, n } = verify(log);
  const misdrawn = events.find((e) => !isDrawnRightly(e));
  if (fault || misdrawn) {
    announce("bad", fault ?? "dice", n ?? misdrawn.n);
    return document.querySelector("main").prepend($("verdict"));
  }
  const judge = () => announce(...judgeHead($("head").value, events));
  $("head").addEventListener("input", judge);
  $("head").parentElement.hidden = false;
  judge();
}

// isDrawnRightly says whether each die that the page draws for an event is one of its own.
function isDrawnRightly({ n, steps }) {
  const block = ["down", "both", "push", "push", "stumble", "pow"];
  const left = steps.flatMap((s) => (s.dice ?? []).map(([, face]) => (s.kind === "block" ? `block_${block[face - 1]}` : `d6_${face}`)));
  return !$(`e${n}`) || all("i", $(`e${n}`)).every(({ className }) => left.includes(className) && left.splice(left.indexOf(className), 1));
}

function judgeHead(pasted, events) {
  const heads = pasted.toLowerCase().match(/\b[0-9a-f]{64}\b/g);
  const upTo = events.findLast((e) => heads?.includes(e.hash));
  if (!pasted.trim()) return ["unsure", "sound", events.reduce((sum, e) => sum + e.dice.length, 0)];
  if (!heads) return ["unsure", "noHead"];
  if (!upTo) return ["bad", "mismatch"];
  return upTo === events.at(-1) ? ["good", "vouched"] : ["unsure", "partly", upTo.n];
}

// filter finds an entry by its own words, or by those for any kind that it is of.
function filter() {
  const loosely = (text) => text.normalize("NFD").replace(/[\p{M}\s-]/gu, "").toLowerCase();
  const sought = loosely($("search").value);
  const isSought = (o) => `${o.text},${o.dataset.words}`.split(",").some((word) => loosely(word).startsWith(sought));
  const kinds = all("#kind [data-words]").filter(isSought).map((o) => o.value);
  const entries = all("#rolls li");
  for (const entry of entries) {
    const is = (name) => !name || entry.classList.contains(name);
    entry.hidden = !(is($("kind").value) && is($("who").value) && (kinds.some(is) || loosely(entry.textContent).includes(sought)));
  }
  for (const part of all("#rolls :is(.passage, details)")) part.hidden = !part.querySelector("li:not([hidden])");
  $("showing").textContent = say("showing", entries.filter((entry) => !entry.hidden).length, entries.length);
}

$("filters").addEventListener("input", filter);
$("filters").hidden = false;
addEventListener("beforeprint", () => all("details").forEach((drive) => (drive.open = true)));
if (self.DecompressionStream) check().catch(() => announce("bad", "unread"));
