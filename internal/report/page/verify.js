// Checks that a log is unbroken, and that its dice follow from their seeds.
// `dugout verify` does the same, and goes on to totals and tables.

const ZERO = "0".repeat(64);
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

// must refuses the log unless something holds. The fault is the key of what to say.
function must(holds, fault = "changed") {
  if (!holds) throw fault;
}

// verify returns the log's events as far as they are sound, and then any fault, with its event.
function verify(log) {
  const events = [];
  const checks = [sealChecker(log), scopeChecker(log)];
  let [head, n, withheld] = [log.prev, log.prev === ZERO ? 1 : 0, 0];
  const link = (data) => (head = toHex(sha256(fromHex(head), data)));
  try {
    must(["dugout-log/1", "dugout-log/2"].includes(log.format), "unread");
    for (const { body, hash, text, withheld: digest } of log.events) {
      if (digest) {
        must(!body && !hash && !text);
        link(fromHex(digest));
        withheld++;
        n &&= n + 1;
        continue;
      }
      const e = { dice: [], steps: [], changes: [], match: 0, ...JSON.parse(body), hash, withheld };
      n ||= e.n;
      must(e.n === n && link(e.v === 1 ? utf8(body) : sha256(utf8(body))) === hash);
      must(!text || digestOf(text) === e.text_sha256);
      checks.forEach((check) => check(e));
      events.push(e);
      [n, withheld] = [n + 1, 0];
    }
    const last = events.at(-1);
    must(last.next_seal && !withheld && !log.seals[last.next_seal]); // or the end has been cut off
    must(!log.match || last.match === log.match || events.some((e) => e.match === log.match && has(e, "ended")));
    n = events[0].n;
    must(new Set(events.map((e) => e.seal)).size === Object.keys(log.seals).length);
    must(events.every((e) => !e.rules || log.rules[e.rules]) && Object.entries(log.rules ?? {}).every(([digest, stored]) => digestOf(stored) === digest));
    return { events };
  } catch (fault) {
    return { events, n, fault: typeof fault === "string" ? fault : "unread" };
  }
}

const has = (e, tag) => e.changes.some((change) => tag in change);

// scopeChecker allows a log to withhold only other matches' events, or listed secret rolls.
function scopeChecker(log) {
  const lengths = new Map();
  let [unlisted, begun] = [[], false];
  return (e) => {
    must(begun || !log.match || (!e.withheld && e.match === log.match && has(e, "started")));
    begun = true;
    for (let n = e.n - e.withheld; n < e.n; n++) unlisted.push(n);
    if (e.next_seal) must(unlisted.splice(0).every((n) => log.match || e.withholds?.includes(n)));
    const due = has(e, "started") ? 1 : lengths.get(e.match) + 1;
    must(e.v === 1 || !e.match || !due || e.m === due);
    lengths.set(e.match, e.m ?? due);
  };
}

function sealChecker(log) {
  const used = new Set();
  let inForce;
  return (e) => {
    const seed = fromHex(log.seals[e.seal] ?? ZERO);
    must(e.seal === (inForce ?? e.seal) && toHex(sha256(seed)) === e.seal && !used.add(e.seal).has(e.next_seal), "dice");
    inForce = e.next_seal || e.seal;
    const roll = diceStream(seed, e.interaction ?? 0);
    must(e.dice.every(([sides, face]) => sides >= 1 && sides <= 10000 && face === roll(sides)), "dice");
    must(same(e.dice, e.steps.flatMap((s) => (s.dice ?? []).filter((_, i) => !s.from?.[i]))), "dice");
  };
}

// diceStream returns a function that rolls an interaction's next die.
function diceStream(seed, interaction) {
  const counter = new DataView(new ArrayBuffer(12));
  counter.setBigUint64(0, BigInt(interaction));
  let block;
  let words = 0;
  const word = () => {
    if (words % 8 === 0) {
      counter.setUint32(8, words / 8);
      block = new DataView(hmac(seed, utf8("dugout-dice-v1"), new Uint8Array(counter.buffer)).buffer);
    }
    return block.getUint32((words++ % 8) * 4);
  };
  return (sides) => {
    for (;;) {
      const u = word();
      if (u < 2 ** 32 - (2 ** 32 % sides)) return (u % sides) + 1;
    }
  };
}
