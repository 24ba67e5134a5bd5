import { pathToFileURL } from "node:url";
import { Project, scratch } from "../support/project.ts";
import { flagRun, REASON, Review } from "./review.ts";

const HANDLE = "def handle(a):\n    check(a)\n    run(a)\n";
const first = (_, index) => index === 0;

describe("code that moves", () => {
  test("a renamed file keeps its dismissal in a depth-1 clone", async () => {
    const project = new Project({
      ".gitignore": "scan.sarif\n",
      "a.py": HANDLE,
      "scan.sarif": flagRun({ "a.py": HANDLE }),
    });
    await project.reprieve("dismiss", (await project.check()).findings[0].id, "--reason", REASON);
    project.commit();
    const files = { "lib/b.py": `import os\n\n${HANDLE}` };
    project.write({ "a.py": null, ...files }).commit();
    const clone = new Project({}, scratch());
    clone.git("clone", "--depth", "1", pathToFileURL(project.root).href, ".");
    expect((await clone.write({ "scan.sarif": flagRun(files) }).check()).states).toEqual(["suppressed"]);
  });

  test.each([
    ["a function moved to another file stays hidden", { "a.py": "x = 1\n", "b.py": HANDLE }, ["suppressed"]],
    ["a copy in a new file is open", { "b.py": HANDLE }, ["suppressed", "open"]],
    ["a renamed function is open", { "a.py": HANDLE.replace("handle", "serve") }, ["open"]],
    ["a move with an edit resurfaces", { "a.py": null, "b.py": HANDLE.replace("check", "log") }, ["resurfaced"]],
  ])("%s", async (_, changes, states) => {
    const review = await new Review({ "a.py": HANDLE }).dismiss();
    expect(await review.statesAfter(changes)).toEqual(states);
  });

  test("a move that two new files fit hides neither", async () => {
    const review = await new Review({ "a.py": HANDLE }).dismiss();
    const states = await review.statesAfter({ "a.py": null, "b.py": HANDLE, "c.py": HANDLE });
    expect(states.sort()).toEqual(["open", "resurfaced"]);
  });

  test.each([
    ["stays where it was", { "a.py": null }],
    ["is renamed", { "a.py": null, "b.py": null, "c.py": HANDLE }],
  ])("deleting the dismissed file does not pass its dismissal to an old copy that %s", async (_, changes) => {
    const review = await new Review({ "a.py": HANDLE, "b.py": HANDLE }).dismiss(first);
    expect(await review.statesAfter(changes)).toEqual(["open"]);
  });

  test("a copy inherits nothing when a partial scan leaves out the original", async () => {
    const review = await new Review({ "a.py": HANDLE }).dismiss();
    review.scanner = (files) => flagRun({ "b.py": files["b.py"] });
    expect(await review.statesAfter({ "b.py": HANDLE })).toEqual(["open"]);
  });
});

describe.each([
  ["lines of one function", "def handle(a):\n", "    run(a)\n", "py"],
  ["whole callbacks", "", 'test("a", () => {\n  run(a);\n});\n', "js"],
  ["lines of a file with no grammar", "", "run(a)\n", "txt"],
])("twin %s", (_, head, twin, extension) => {
  const file = (count, above = "") => ({ [`a.${extension}`]: above + head + twin.repeat(count) });

  test("pair by order while they are unchanged, and the one left after a deletion is visible", async () => {
    const review = await new Review(file(2)).dismiss((_, index) => index === 1);
    expect(await review.statesAfter(file(2, "\n\n"))).toEqual(["open", "suppressed"]);
    expect(await review.statesAfter(file(1))).toEqual([expect.stringMatching(/^(open|resurfaced)$/)]);
  });

  test("are both visible when one is added beside a dismissed one", async () => {
    const review = await new Review(file(1)).dismiss();
    expect((await review.statesAfter(file(2))).sort()).toEqual(["open", "resurfaced"]);
  });
});
