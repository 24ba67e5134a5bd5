import { Review, swap } from "./review.ts";
import { SAMPLES } from "./samples.ts";

const HANDLE = /^.*handle\((?:.+\n)+/m;
const OTHER = /^.*other\((?:.+\n)+/m;
const CALL = /^ *run\(d\).*\n/m;
const handleIn = (text) => HANDLE.exec(text)[0];
const copyIn = (text) => handleIn(text).replace("handle", "handleAgain");

/** Each edit, and the states of the file's findings after it, down the file. */
const EDITS = [
  ["lines are added above", (text) => swap(text, /^.*clean\(/m, "\n\n\n$&"), ["suppressed"]],
  ["an unrelated function changes", (text) => swap(text, "42", "43"), ["suppressed"]],
  [
    "the function moves in its file",
    (text) => swap(swap(text, HANDLE, ""), OTHER, `$&\n${handleIn(text)}`),
    ["suppressed"],
  ],
  ["the file is re-indented", (text) => swap(text, / {2}/g, "\t"), ["suppressed"]],
  ["line ends become CRLF", (text) => swap(text, /\n/g, "\r\n"), ["suppressed"]],
  ["the flagged call is wrapped", (text) => swap(text, "run(d)", "run(\n      d)"), ["suppressed"]],
  ["a comment changes", (text) => swap(text, "tidy up", "it's tidied (twice"), ["suppressed"]],
  ["a copy is made above", (text) => swap(text, HANDLE, `${copyIn(text)}\n$&`), ["open", "suppressed"]],
  ["a copy is made below", (text) => swap(text, HANDLE, `$&\n${copyIn(text)}`), ["suppressed", "open"]],
  ["the flagged code changes", (text) => swap(text, "run(d)", "run(input)"), ["resurfaced"]],
  ["a string near it changes", (text) => swap(text, '"near"', '"near "'), ["resurfaced"]],
  ["an enclosing condition changes", (text) => swap(text, " !=", " =="), ["resurfaced"]],
  ["a parameter is added", (text) => swap(text, /handle\((.*?)\)/, "handle($1, $1)"), ["resurfaced"]],
  ["a guard far above is deleted", (text) => swap(text, /.*"long".*\n/, ""), ["resurfaced"]],
  ["a function that it uses changes", (text) => swap(text, ".trim()", ""), ["resurfaced"]],
  ["a constant that it uses changes", (text) => swap(text, "= 10", "= 1000"), ["resurfaced"]],
  ["the line gets a twin", (text) => swap(text, CALL, "$&$&"), ["resurfaced", "open"]],
  [
    "the line leaves for another function",
    (text) => swap(swap(text, "run(d)", "log(d)"), /other\(.*\n/, `$&  ${CALL.exec(text)[0].trimStart()}`),
    ["open"],
  ],
];

describe.each(Object.entries(SAMPLES))("a dismissal in a .%s file", (extension, text) => {
  const pathOf = (index) => `case${index}/vault.${extension}`;
  const findings = [];
  // A file for each edit lets one check answer them all.
  beforeAll(async () => {
    const review = await new Review(Object.fromEntries(EDITS.map((_, index) => [pathOf(index), text]))).dismiss();
    findings.push(...(await review.after(Object.fromEntries(EDITS.map(([, edit], at) => [pathOf(at), edit(text)])))));
  });
  const findingsAfter = (title) =>
    findings.filter(({ path }) => path === pathOf(EDITS.findIndex(([it]) => it === title)));

  test.each(EDITS.map(([title, , states]) => [title, states]))("when %s, the findings are %j", (title, states) => {
    expect(findingsAfter(title).map((finding) => finding.state)).toEqual(states);
  });

  test.each([
    ["a guard far above is deleted", "function handle changed, constant LIMIT is gone or no longer used"],
    ["a function that it uses changes", "function clean changed"],
    ["a constant that it uses changes", "constant LIMIT changed"],
    ["the flagged code changes", "the flagged code changed"],
  ])("when %s, it says that %s", (title, detail) => {
    expect(findingsAfter(title)[0].resurfacedDetail).toBe(detail);
  });
});
