// Scores the judge on a labelled set.
//   node bench/judge/score.mjs labels.csv rulings.json
// labels.csv has a Label column, and a Number or Id column. rulings.json is what `reprieve judge --format json` printed.
import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";

const LABELS = { real: ["real", "tp", "true", "valid"], false: ["false", "fp", "invalid"] };

function readLabels(file) {
  const columns = (names) => names.map((name) => name.trim().toLowerCase());
  const rows = parse(readFileSync(file), { columns, bom: true, trim: true, skip_empty_lines: true });
  const labels = new Map();
  for (const row of rows) {
    const id = row.number ?? row.id;
    const label = Object.keys(LABELS).find((name) => LABELS[name].includes(row.label?.toLowerCase()));
    if (!id || !label)
      throw new Error(`${file}: ${id ?? "each row"} needs a Number or Id, and a Label of real or false`);
    if (labels.has(id)) throw new Error(`${file}: ${id} is labelled twice`);
    labels.set(id, label);
  }
  return labels;
}

/** With Wilson's interval, since labelled sets are small. */
function share(part, whole) {
  if (whole === 0) return "none labelled";
  const z = 1.96;
  const percent = (value) => `${Math.abs(100 * value).toFixed(0)}%`;
  const centre = (part + z ** 2 / 2) / (whole + z ** 2);
  const reach = (z * Math.sqrt((part * (whole - part)) / whole + z ** 2 / 4)) / (whole + z ** 2);
  return `${part} of ${whole} (${percent(part / whole)}; 95% interval ${percent(centre - reach)} to ${percent(centre + reach)})`;
}

function score(labelsFile, rulingsFile) {
  if (!rulingsFile) throw new Error("usage: node bench/judge/score.mjs labels.csv rulings.json");
  const labels = [...readLabels(labelsFile)];
  const rulings = new Map(JSON.parse(readFileSync(rulingsFile, "utf8")).rulings.map((each) => [each.id, each.ruling]));
  const among = (label, word) => {
    const ids = labels.filter(([, given]) => label === undefined || given === label).map(([id]) => id);
    return share(ids.filter((id) => word.includes(rulings.get(id))).length, ids.length);
  };
  console.log(`false positives removed: ${among("false", ["INVALID"])}`);
  console.log(`real findings lost: ${among("real", ["INVALID"])}`);
  console.log(`false positives downgraded: ${among("false", ["DOWNGRADED"])}`);
  console.log(`real findings downgraded: ${among("real", ["DOWNGRADED"])}`);
  console.log(`not ruled on, and so kept: ${among(undefined, ["INCOMPLETE", "UNEXAMINED", undefined])}`);
}

try {
  score(...process.argv.slice(2));
} catch (error) {
  console.error(error.message);
  process.exitCode = 2;
}
