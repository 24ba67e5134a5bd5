import { load } from "js-yaml";
import { matches, sarif } from "../support/fixtures.ts";
import { Review } from "./review.ts";

const flagKeys = (files) => sarif(matches(files, /dummy-\w+/, "generic-api-key"));

describe.each([
  ["a string", "a.py", (key) => `def connect():\n    return Client("${key}")\n`],
  ["a comment", "a.py", (key) => `def connect():\n    return Client()  # ${key}\n`],
  ["a file with no grammar", ".env", (key) => `KEY=${key}\n`],
])("a secret in %s", (_, path, text) => {
  test("is not stored, and its dismissal ends when the value changes", async () => {
    const review = await new Review({ [path]: text("dummy-first0value") }, flagKeys).dismiss();
    expect(review.decisions()).toEqual([expect.not.stringContaining("first0value")]);
    expect(await review.statesAfter({ [path]: `\n${text("dummy-first0value")}` })).toEqual(["suppressed"]);
    expect(await review.statesAfter({ [path]: text("dummy-other0value") })).toEqual(["resurfaced"]);
  });
});

test("an anchor cannot confirm a guess: two secrets that share 16 bits of digest have the same one", async () => {
  const anchors = [];
  for (const key of ["dummy-value100015", "dummy-value100317"]) {
    const review = await new Review({ "a.py": `def connect():\n    return Client("${key}")\n` }, flagKeys).dismiss();
    anchors.push(load(review.decisions()[0]).anchor);
  }
  expect(anchors[0].flagged).toMatch(/^\w{32}$/);
  expect(anchors[0]).toEqual(anchors[1]);
});
