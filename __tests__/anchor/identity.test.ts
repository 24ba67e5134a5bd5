// Which finding a dismissal or a baseline entry belongs to, when several are alike.
import { load } from "js-yaml";
import { baseline } from "../../src/commands/baseline.ts";
import { prune } from "../../src/commands/prune.ts";
import { location, matches, result, sarif, slitherResult } from "../support/fixtures.ts";
import { decide, workspaceOf } from "../support/in-process.ts";
import { flagRun, Review } from "./review.ts";

const HANDLE = "def handle(a):\n    check(a)\n    run(a)\n";
const EDITED = HANDLE.replace("check", "log");
const first = (_, index) => index === 0;
const second = (_, index) => index === 1;
const DATED = { reviewBy: "2027-06-01" };
const copies = (count) => Object.fromEntries(Array.from({ length: count }, (_, at) => [`c${at}.py`, HANDLE]));

describe("two findings on the very same code", () => {
  const saying =
    (...texts) =>
    (files) =>
      sarif(texts.flatMap((text) => matches(files, /run\(a\)/, "no-run", { message: { text } })));
  const hidden = async (review, changes) =>
    (await review.after(changes)).flatMap(({ state, message }) => (state === "open" ? [] : `${message} ${state}`));

  test("are told apart by their messages, whatever line numbers those hold", async () => {
    const review = new Review({ "a.py": HANDLE }, saying("From args, line 1", "From body, line 1"));
    await review.dismiss(({ message }) => message.includes("body"));
    expect(await hidden(review)).toEqual(["From body, line 1 suppressed"]);
    review.scanner = saying("From body, line 12", "From args, line 12");
    expect(await hidden(review, { "a.py": `\n${HANDLE}` })).toEqual(["From body, line 12 suppressed"]);
    expect(await hidden(review, { "a.py": EDITED })).toEqual(["From body, line 12 resurfaced"]);
    review.scanner = saying("From args, line 1");
    expect(await hidden(review, { "a.py": HANDLE })).toEqual([]);
  });

  test("are not both hidden when the second appears later", async () => {
    const review = await new Review({ "a.py": HANDLE }, saying("Line 1")).dismiss();
    review.scanner = saying("Line 2", "Line 3");
    expect(await review.after()).toMatchObject([{ resurfacedBecause: "ambiguous" }, { state: "open" }]);
  });
});

test("a finding elsewhere in the unchanged function does not inherit a dismissal", async () => {
  const code = "def handle(a):\n    run(a); run(a)\n";
  const review = await new Review({ "a.py": code }).dismiss(({ column }) => column === 5);
  review.scanner = (files) => sarif(matches(files, /(?<=; )run\(a\)/, "no-run"));
  expect(await review.statesAfter()).toEqual(["open"]);
});

test("a twin does not inherit a dismissal when the scanner stops reporting the other", async () => {
  const code = 'test("a", () => {\n  run(a);\n});\n'.repeat(2);
  const review = await new Review({ "a.js": code }).dismiss(first);
  review.scanner = (files) => sarif(matches(files, /run\(a\)/, "no-run").slice(1));
  expect(await review.statesAfter()).toEqual(["resurfaced"]);
});

test.each([
  ["a function", "a.py", "def handle(a):\n    x = 1\n    run(a)\n    y = 2\n    run(a)\n    z = 3\n    run(a)\n"],
  ["plain lines", "a.txt", "x = 1\nrun(a)\n\n\ny = 2\nrun(a)\n\n\nz = 3\nrun(a)\n"],
])("in %s, the nearest of several alike resurfaces, and each dismissal brings back its own", async (_, path, code) => {
  const edited = { [path]: code.replace("y = 2", "y = 9") };
  const one = await new Review({ [path]: code }).dismiss(second);
  expect(await one.statesAfter(edited)).toEqual(["open", "resurfaced", "open"]);
  expect(await one.statesAfter({ [path]: code.replaceAll("run(a)", "run(b)") })).toEqual([
    "open",
    "resurfaced",
    "open",
  ]);
});

test("when a dismissed finding is fixed, its neighbour is open and not resurfaced", async () => {
  const other = "def other(a):\n    run(c)\n";
  const review = await new Review({ "a.py": `${HANDLE}    run(b)\n${other}` }).dismiss(first);
  expect(await review.statesAfter({ "a.py": `${HANDLE.replace("run(a)", "run(b)")}${other}` })).toEqual([
    "open",
    "open",
  ]);
});

test("two edited findings both resurface, even when they move together", async () => {
  const review = await new Review({ "a.py": `${HANDLE}    run(b)\n` }).dismiss();
  const code = `${HANDLE.replace("run(a)", "x = [1, 2, 3, 4, 5]")}`;
  expect(await review.statesAfter({ "a.py": `${code}    run(c)\n    run(d)\n` })).toEqual(["resurfaced", "resurfaced"]);
});

test("a stale scan is hidden by no dismissal, even when the checkout is what was reviewed", async () => {
  const { project } = await new Review({ "a.py": HANDLE }).dismiss();
  const scan = flagRun({ "a.py": HANDLE.replace("run(a)", "run(b)") });
  expect((await decide(project.write({ "scan.sarif": scan }))).first).toMatchObject({
    state: "resurfaced",
    resurfacedDetail: "the file is not the one that was scanned",
  });
});

describe("a dismissal does not move", () => {
  test.each([
    ["while its file does not parse", { "a.py": "def other(:\n", "b.py": HANDLE }],
    ["while its file is no longer text", { "a.py": Buffer.from([0, 1, 2, 255]), "b.py": HANDLE }],
    ["while its function is still there", { "a.py": "def other(): pass\ndef handle(a): pass\n", "b.py": HANDLE }],
  ])("%s", async (_, changes) => {
    const review = await new Review({ "a.py": HANDLE }).dismiss();
    expect(await review.statesAfter(changes)).toEqual(["open"]);
  });

  test("from outside a function while its file is still there", async () => {
    const review = await new Review({ "a.py": "run(a)\n" }).dismiss();
    expect(await review.statesAfter({ "a.py": "x = 1\n", "b.py": "run(a)\n" })).toEqual(["open"]);
    expect(await review.statesAfter({ "a.py": null })).toEqual(["suppressed"]);
  });

  test("to either of two edited functions", async () => {
    const review = await new Review({ "a.py": HANDLE }).dismiss();
    expect(await review.statesAfter({ "a.py": null, "b.py": EDITED, "c.py": EDITED })).toEqual(["open", "open"]);
  });

  test("from two twins in one file to one each in two", async () => {
    const review = await new Review({ "a.py": HANDLE.repeat(2) }).dismiss(first);
    expect(await review.statesAfter({ "a.py": null, "b.py": HANDLE, "c.py": HANDLE })).not.toContain("suppressed");
  });

  test("when it had too many copies to record", async () => {
    const review = await new Review({ "a.py": HANDLE, ...copies(21) }).dismiss(first);
    const gone = Object.fromEntries(Object.keys(copies(20)).map((path) => [path, null]));
    expect(await review.statesAfter({ "a.py": null, ...gone })).toEqual(["open"]);
  });

  test("when its finding has no source", async () => {
    const at = (path) => () => sarif([result("r", path, 1)]);
    const review = await new Review({}, at("image/a")).dismiss(first, DATED);
    review.scanner = at("image/b");
    expect(await review.statesAfter()).toEqual(["open"]);
  });
});

test("a dismissal follows a rename past a namesake with other code, and past a copy that stays", async () => {
  const review = await new Review({ "a.py": HANDLE, "c.py": HANDLE, "d.py": EDITED }).dismiss(first);
  const renamed = { "a.py": null, "b.py": HANDLE, "d.py": null, "e.py": EDITED };
  expect(await review.statesAfter(renamed)).toEqual(["suppressed", "open", "open"]);
});

describe("a finding with no source", () => {
  const flagged = (text, snippet) => () =>
    sarif([result("r", "image/a", { startLine: 1, snippet: { text: snippet } }, { message: { text } })]);

  test.each([
    ["Port 22", " a ", "suppressed"],
    ["Port 23", "a", "resurfaced"],
    ["Port 22", "b", "resurfaced"],
  ])("with the message %j and the snippet %j is %s", async (text, snippet, state) => {
    const review = await new Review({}, flagged("Port 22", "a")).dismiss(first, DATED);
    review.scanner = flagged(text, snippet);
    expect(await review.statesAfter()).toEqual([state]);
  });
});

test("a finding about a whole file is bound to all its code and to its message", async () => {
  const saying = (text) => () => sarif([result("r", "a.py", undefined, { message: { text } })]);
  const review = await new Review({ "a.py": `${HANDLE}${"x = 1\n".repeat(9)}y = 2\n` }, saying("No header")).dismiss();
  const code = review.files["a.py"];
  expect(await review.statesAfter({ "a.py": `# Note.\n${code}` })).toEqual(["suppressed"]);
  expect(await review.statesAfter({ "a.py": code.replace("y = 2", "y = 3") })).toEqual(["resurfaced"]);
  review.scanner = saying("No licence");
  expect(await review.statesAfter({ "a.py": code })).toEqual(["resurfaced"]);
});

describe("a data flow", () => {
  const through =
    (...steps) =>
    (files) => {
      const locations = steps.map(([path, startLine, endLine]) => ({
        location: location(path, { startLine, endLine }),
      }));
      return sarif(matches(files, /run\(a\)/, "taint", { codeFlows: [{ threadFlows: [{ locations }] }] }));
    };
  const FILES = { "a.py": HANDLE, "b.py": "a = safe()\nb = input()\n" };

  test.each([
    ["starts at another line", [["b.py", 1]], [["b.py", 2]], "resurfaced"],
    [
      "gains a step",
      [["b.py", 1]],
      [
        ["b.py", 1],
        ["b.py", 2],
      ],
      "resurfaced",
    ],
    [
      "passes through another library",
      [
        ["b.py", 1],
        ["lib/x.py", 1],
      ],
      [
        ["b.py", 1],
        ["lib/y.py", 1],
      ],
      "resurfaced",
    ],
    ["comes from another library", [["lib/x.py", 1]], [["lib/y.py", 1]], "resurfaced"],
    [
      "is listed in another order",
      [
        ["b.py", 2],
        ["b.py", 1],
      ],
      [
        ["b.py", 1],
        ["b.py", 2],
        ["a.py", 2],
      ],
      "suppressed",
    ],
  ])("that %s in unchanged files", async (_, before, after, state) => {
    const review = await new Review(FILES, through(...before)).dismiss();
    review.scanner = through(...after);
    expect(await review.statesAfter()).toEqual([state]);
  });

  test("whose step is a whole class covers all of it", async () => {
    const code = "class A:\n    def handle(a):\n        run(a)\n    def other():\n        return 1\n";
    const review = await new Review({ "a.py": code }, through(["a.py", 1, 5])).dismiss();
    expect(await review.statesAfter({ "a.py": code.replace("1", "2") })).toEqual(["resurfaced"]);
  });
});

describe("what a Slither message cites is reviewed", () => {
  const VAULT = `contract Vault {
    uint above = 1;
    function before() external { x = 2; }
    function pay() external {
        a.call(3);
    }
    uint below = 4;
}
`;
  const citing = (place) => () =>
    sarif(
      [slitherResult("0-1-reentrancy-eth", "Vault.sol", [4, 6], `Vault.pay() (Vault.sol#4-6) uses x (${place})\n`)],
      {
        tool: "Slither",
      },
    );

  test.each([
    ["Vault.sol#2", "Vault.sol", "1"],
    ["Vault.sol#3", "Vault.sol", "2"],
    ["Vault.sol#7", "Vault.sol", "4"],
    ["Other.sol#1-8", "Other.sol", "4"],
  ])("at %s", async (place, path, value) => {
    const review = await new Review({ "Vault.sol": VAULT, "Other.sol": VAULT }, citing(place)).dismiss();
    expect(await review.statesAfter({ [path]: VAULT.replace(value, "9") })).toEqual(["resurfaced"]);
  });

  test("and an edit in the function is the same finding, with the change named", async () => {
    const review = await new Review({ "Vault.sol": VAULT }, citing("Vault.sol#5")).dismiss();
    expect(await review.after({ "Vault.sol": VAULT.replace("3", "9") })).toMatchObject([
      { resurfacedDetail: "function pay changed" },
    ]);
  });
});

describe("a baseline entry", () => {
  async function baselined(files, scanner = flagRun) {
    const review = new Review(files, scanner);
    await review.after();
    await baseline(workspaceOf(review.project), { sarif: ["scan.sarif"] });
    return review;
  }
  const covered = async (review, changes) => (await review.after(changes)).map((finding) => finding.baseline);
  const gone = { "a.py": null };

  test.each([
    ["stays with one of two findings that an edit leaves", { "a.py": `${HANDLE}    run(a)\n` }, [true, false]],
    [
      "does not pass to a copy while its function is there",
      { "a.py": "def handle(a): pass\n", "b.py": HANDLE },
      [false],
    ],
    ["goes to the unchanged one of two new files", { ...gone, "b.py": EDITED, "c.py": HANDLE }, [false, true]],
    ["does not go to either of two equal files", { ...gone, "b.py": HANDLE, "c.py": HANDLE }, [false, false]],
  ])("%s", async (_, changes, expected) => {
    expect(await covered(await baselined({ "a.py": HANDLE }), changes)).toEqual(expected);
  });

  test("that has found its finding does not also cover a new twin", async () => {
    const review = await baselined({ "a.py": `${HANDLE}    run(b)\n` });
    expect(await covered(review, { "a.py": `${HANDLE}    run(a)\n` })).toEqual([true, false]);
  });

  test("follows a rename past a copy that has its own entry", async () => {
    const review = await baselined({ "a.py": HANDLE, "c.py": HANDLE });
    expect(await covered(review, { ...gone, "b.py": HANDLE })).toEqual([true, true]);
  });

  test("with no source stays at its path", async () => {
    const at = (path) => () => sarif([result("r", path, 1)]);
    for (const files of [{}, { "a.bin": Buffer.from([0, 1, 2, 255]) }]) {
      const review = await baselined(files, at("a.bin"));
      review.scanner = at("b.bin");
      expect(await covered(review, "a.bin" in files ? { "a.bin": null } : {})).toEqual([false]);
    }
  });
});

test.each([
  ["has moved to a file that was not scanned", { "b.py": `def other(): pass\n${HANDLE}` }, 1],
  ["is only mentioned elsewhere", { "b.py": "def other(): handle()\n", "c.js": "function handle() {}\n" }, 0],
  ["has only a namesake", { "b.py": EDITED }, 0],
])("prune keeps a dismissal only while its code may exist: the function %s", async (_, files, left) => {
  const { project } = await new Review({ "a.py": HANDLE }).dismiss();
  project.write({ "a.py": null, ...files, "scan.sarif": sarif([]) });
  await prune(workspaceOf(project), { sarif: ["scan.sarif"], write: true });
  expect(project.list(".reprieve/decisions")).toHaveLength(left);
});

describe("when the scanner turns to other code in an unchanged file", () => {
  const only = (index, fields) => (files) => sarif([matches(files, /run\(a\)/, "no-run", fields)[index]]);

  test("the same call further down the function inherits nothing", async () => {
    const review = await new Review({ "a.py": `${HANDLE}    run(a)\n` }, only(0)).dismiss();
    review.scanner = only(1);
    expect(await review.statesAfter()).toEqual(["open"]);
  });

  test("a namesake inherits nothing, though the data flow runs through both", async () => {
    const locations = [2, 5].map((startLine) => ({ location: location("a.py", { startLine }) }));
    const flow = { codeFlows: [{ threadFlows: [{ locations }] }] };
    const review = await new Review({ "a.py": HANDLE + EDITED }, only(0, flow)).dismiss();
    review.scanner = only(1, flow);
    expect(await review.statesAfter()).toEqual(["resurfaced"]);
  });

  test("a baseline entry does not cover a second finding", async () => {
    const review = new Review({ "a.py": `${HANDLE}    run(a)\n` }, only(1));
    await review.after();
    await baseline(workspaceOf(review.project), { sarif: ["scan.sarif"] });
    review.scanner = flagRun;
    expect((await review.after()).map((finding) => finding.blocking)).toEqual([true, false]);
  });
});

test.each([
  ["a method", "py", "class A:\n    def handle(a):\n        run(a)\n"],
  ["a callback", "js", 'app.get("/a", (a) => {\n  run(a);\n});\n'],
])("%s keeps its dismissal when it moves, and does not leave it to an old copy", async (_, extension, code) => {
  const [a, b] = [`a.${extension}`, `b.${extension}`];
  const moved = await new Review({ [a]: code }).dismiss();
  const another = code.replace(/handle|\/a/, "other").replace("run", "log");
  expect(await moved.statesAfter({ [a]: another, [b]: code })).toEqual(["suppressed"]);
  const copied = await new Review({ [a]: code, [b]: code }).dismiss(first);
  expect(await copied.statesAfter({ [a]: null })).toEqual(["open"]);
});

test("findings that are alike in two classes, or that start at one place, keep their own dismissals", async () => {
  const method = "    def handle(a):\n        run(a).b\n";
  const both = (files) => sarif([/run\(a\)/, /run\(a\)\.b/].flatMap((pattern) => matches(files, pattern, "no-run")));
  const code = `class A:\n${method}class B:\n${method}`;
  const review = await new Review({ "a.py": code }, both).dismiss(first);
  expect((await review.statesAfter({ "a.py": `\n${code}` })).sort()).toEqual(["open", "open", "open", "suppressed"]);
});

test("an edited finding resurfaces when one in another function is fixed, and says what is new to it", async () => {
  const review = await new Review({ "a.py": `${HANDLE}def log(a):\n    run(b)\n` }).dismiss(first);
  const fixed = "def log(a):\n    pass\n";
  expect(await review.statesAfter({ "a.py": HANDLE.replace("run(a)", "run(c)") + fixed })).toEqual(["resurfaced"]);
  expect(await review.after({ "a.py": EDITED + fixed })).toMatchObject([
    { resurfacedDetail: "function handle changed, function log is new to it" },
  ]);
});

test("without a grammar, all that a Slither message cites is reviewed", async () => {
  const code = `far = 1\n${"x = 0\n".repeat(5)}call()\nx = 0\n`;
  const found = slitherResult("0-1-reentrancy-eth", "a.vy", [7, 7], "call (a.vy#7) in pay (a.vy#1-8)\n");
  const review = await new Review({ "a.vy": code }, () => sarif([found], { tool: "Slither" })).dismiss();
  expect(await review.statesAfter({ "a.vy": code.replace("1", "2") })).toEqual(["resurfaced"]);
});

describe("a secret", () => {
  const flagLine = (files) => {
    const [found] = matches(files, /dummy-\w+/, "generic-api-key");
    const { startLine } = found.locations[0].physicalLocation.region;
    return sarif([
      found,
      result("generic-api-key", Object.keys(files)[0], { startLine, startColumn: 5, endColumn: 11 }),
    ]);
  };

  test("in a comment ends the dismissal of the code flagged beside it when it changes", async () => {
    const code = (key) => ({ "a.py": `def connect():\n    client  # ${key}\n` });
    const review = await new Review(code("dummy-first0value"), flagLine).dismiss();
    expect(await review.statesAfter(code("dummy-other0value"))).not.toContain("suppressed");
  });

  test("in plain lines leaves only 16 bits in the anchor", async () => {
    const anchors = [];
    for (const key of ["dummy-value100015", "dummy-value100317"]) {
      const scanner = (files) => sarif(matches(files, /dummy-\w+/, "generic-api-key"));
      anchors.push(load((await new Review({ ".env": `KEY=${key}\n` }, scanner).dismiss()).decisions()[0]).anchor);
    }
    expect(anchors[0]).toEqual(anchors[1]);
  });
});
