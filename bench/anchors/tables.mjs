// The results as Markdown.
import { HARMLESS } from "./harmless-edits.mjs";
import { METHODS } from "./replay.mjs";

const groupOf = ({ language, scanner }) => `${language}, ${scanner}`;

function share(outcomes, method, measure) {
  const count = outcomes.filter((outcome) => outcome[method][measure]).length;
  return `${count} (${((100 * count) / (outcomes.length || 1)).toFixed(1)}%)`;
}

function table(title, outcomes, keyOf, measure) {
  const keys = [...new Set(outcomes.map(keyOf))];
  const rows = [...keys.map((key) => [key, outcomes.filter((each) => keyOf(each) === key)]), ["**All**", outcomes]];
  const cells = rows.map(([key, own]) => [key, own.length, ...METHODS.map((method) => share(own, method, measure))]);
  const head = [title, "Cases", ...METHODS];
  return [head, head.map((_, at) => (at ? "--:" : "---")), ...cells].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

export function tables(outcomes) {
  const harmless = outcomes.filter((outcome) => outcome.kind in HARMLESS);
  const material = outcomes.filter((outcome) => !(outcome.kind in HARMLESS));
  return [
    table("Kept after", harmless, (outcome) => outcome.kind, "kept"),
    table("Wrongly hidden after", material, (outcome) => outcome.kind, "wronglyHidden"),
    table("Kept in", harmless, groupOf, "kept"),
    table("Wrongly hidden in", material, groupOf, "wronglyHidden"),
    table("Wrongly hidden beside a kept finding in", harmless, groupOf, "wronglyHidden"),
  ].join("\n\n");
}
