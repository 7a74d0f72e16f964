// Where dice come from, and what notation makes of them.

const BLOCK_FACES = ["Player Down", "Both Down", "Push Back", "Push Back", "Stumble", "POW"];

// must refuses the log, giving a reason, unless something holds.
function must(holds, reason) {
  if (!holds) throw new Error(reason);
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

// canonical respells a roll that a ruleset's author wrote in their own way.
const canonical = (roll) =>
  roll.normalize("NFKC").toLowerCase().replace(/\s/g, "").replace(/[−–—]/g, "-").replace(/×/g, "*").replace(/÷/g, "/")
    .replace(/w/g, "d").replace(/%/g, "100").replace(/(^|\D)0+(?=\d)/g, "$1").replace(/\b1d/g, "d")
    .replace(/k(?![hl])/g, "kh").replace(/([kd][hl])(?!\d)/g, (kind) => kind + 1);

// replay works a roll out on exactly these [sides, face] dice. It returns the
// total and, if the roll has a test of its own, whether that passed.
function replay(roll, dice) {
  let rest = canonical(roll);
  let used = 0;
  const take = (pattern) => {
    const found = pattern.exec(rest);
    if (found) rest = rest.slice(found[0].length);
    return found;
  };
  const draw = (sides) => {
    must(dice[used]?.[0] === sides, `its dice are not a roll of ${roll}`);
    return dice[used++][1];
  };

  function sum() {
    let value = product();
    for (let op; (op = take(/^[+-]/)); ) value += op[0] === "+" ? product() : -product();
    return value;
  }
  function product() {
    let value = factor();
    for (let op; (op = take(/^[*/]/)); ) value = op[0] === "*" ? value * factor() : Math.floor(value / factor());
    return value;
  }
  function factor() {
    if (take(/^-/)) return -factor();
    if (take(/^\(/)) return group();
    const [, units] = take(/^d6([68])(?!\d)/) ?? [];
    if (units) return 10 * draw(6) + draw(+units);
    const [, count, sides] = take(/^(\d{0,4})d(\d+)/) ?? [];
    return sides ? pool(+count || 1, +sides) : +take(/^\d+/)?.[0];
  }
  function group() {
    const value = sum();
    must(take(/^\)/), `${roll} is not dice`);
    return value;
  }
  function pool(count, sides) {
    let faces = Array.from({ length: count }, () => draw(sides));
    for (let suffix; (suffix = take(/^(!|(ro\d+)+|(r\d+)+|[kd][hl]\d+)/)); ) faces = apply(suffix[0], faces, sides, draw);
    const target = take(/^t(\d+)/)?.[1];
    return target ? faces.filter((face) => face >= target).length : faces.reduce((a, b) => a + b, 0);
  }

  const total = sum();
  const [, relation, target] = take(/^([<>]=?|=)(-?\d+)/) ?? [];
  must(rest === "" && Number.isSafeInteger(total), `${roll} is not dice`);
  must(used === dice.length, `its dice are not a roll of ${roll}`);
  return { total, passed: relation?.includes(total > target ? ">" : total < target ? "<" : "=") };
}

// apply returns the faces that still count after a suffix.
function apply(suffix, faces, sides, draw) {
  const numbers = suffix.match(/\d+/g)?.map(Number);
  if (/^[kd]/.test(suffix)) {
    const kept = suffix[0] === "k" ? numbers[0] : faces.length - numbers[0];
    return faces.sort((a, b) => (/kh|dl/.test(suffix) ? b - a : a - b)).slice(0, kept);
  }
  if (suffix.startsWith("ro")) return faces.map((face) => (numbers.includes(face) ? draw(sides) : face));
  const again = (face) => (suffix === "!" ? face === sides : numbers.includes(face));
  for (const face of faces) {
    if (again(face)) faces.push(draw(sides));
  }
  return suffix === "!" ? faces : faces.filter((face) => !again(face));
}
