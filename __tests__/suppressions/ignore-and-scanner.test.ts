import { exception, result, sarif } from "../support/fixtures.ts";
import { decide, folder } from "../support/in-process.ts";

const critical = { properties: { severity: "critical" } };

describe("the ignore file", () => {
  const scan = sarif(
    ["vendor/a.js", "vendor/keep.js", "Vendor/b.js", "../vendor/c.js", "src/x.gen.js"].map((path) =>
      result("r", path, 1),
    ),
  );
  const hiddenBy = async (files) =>
    Object.fromEntries(
      (await decide({ ...files, "scan.sarif": scan })).findings.flatMap(({ path, suppression }) =>
        suppression ? [[path, `${suppression.id} ${suppression.reason}`]] : [],
      ),
    );

  test("it follows gitignore, and takes the comment above a line as its reason", async () => {
    expect(
      await hiddenBy({
        ".reprieveignore": "\ufeff# Third-party\r\n# code\r\nvendor/*\r\n!vendor/keep.js\r\n\r\n*.gen.js\r\n",
      }),
    ).toEqual({
      "vendor/a.js": ".reprieveignore:3 Third-party code",
      "src/x.gen.js": ".reprieveignore:6 The path matches *.gen.js",
    });
  });

  test(".rugproofignore is read too", async () => {
    expect(Object.keys(await hiddenBy({ ".rugproofignore": "src/\n" }))).toEqual(["src/x.gen.js"]);
  });

  test("with a merge conflict it hides nothing", async () => {
    expect(await hiddenBy({ ".reprieveignore": "<<<<<<< HEAD\nvendor/\n=======\n>>>>>>> b\n" })).toEqual({});
  });

  test("critical findings under it are counted on a line of their own", async () => {
    const project = folder({
      ".reprieveignore": "vendor/",
      "scan.sarif": sarif([result("r", "vendor/a.js", 1, critical)]),
    });
    const run = await project.reprieve("check", "scan.sarif", "--summary", "s.md");
    expect([run.code, run.stdout]).toEqual([
      0,
      expect.stringMatching(/^1 critical finding hidden only by the ignore file$/m),
    ]);
    expect(project.read("s.md")).toContain("**1 critical finding hidden only by the ignore file.**");
  });
});

describe("the scanner's own suppressions", () => {
  const stateOf = async (suppressions, more = {}, files = {}) =>
    (await decide({ ...files, "scan.sarif": sarif([result("r", "a.js", 1, { suppressions, ...more })]) })).states[0];

  test.each([
    [null, "open"],
    [[], "open"],
    [[null], "open"],
    [[{ kind: "inSource" }], "suppressed"],
    [[{ kind: "external", status: "accepted" }], "suppressed"],
    [[{ status: "underReview" }], "open"],
    [[{ status: "rejected" }], "open"],
    [[{ status: "what" }], "open"],
    [[{ status: 0 }], "open"],
    [[{ status: "accepted" }, { status: "rejected" }], "open"],
    [[{}, { status: "underReview" }], "open"],
    [[{ properties: { expiration: "2027-01-16T09:00:00Z" } }], "suppressed"],
    [[{ properties: { expiration: "2027-01-15T09:00:00Z" } }], "resurfaced"],
    [[{ properties: { expiration: "soon" } }], "open"],
  ])("%j leaves a finding %s", async (suppressions, state) => {
    expect(await stateOf(suppressions)).toBe(state);
  });

  test("they obey the critical rule and scanner-suppressions-off-from", async () => {
    const long = "The argument is a constant string.";
    expect(await stateOf([{ kind: "inSource" }], critical)).toBe("open");
    expect(await stateOf([{ kind: "inSource" }, { justification: long }], critical)).toBe("suppressed");
    expect(await stateOf([{ justification: long, properties: { expiration: "2020-01-01" } }, {}], critical)).toBe(
      "open",
    );
    expect(await stateOf([{}], {}, { ".reprieve.yml": "scanner-suppressions-off-from: 7" })).toBe("open");
    expect(await stateOf([{}], {}, { ".reprieve.yml": "scanner-suppressions-off-from: 8" })).toBe("suppressed");
  });
});

test("--no-ignore turns every suppression off, and --include-dismissed lists what is hidden", async () => {
  const project = folder({
    "m.js": "x // reprieve-ignore: r — fine\n",
    ".reprieveignore": "i.js",
    "exceptions/a.yml": exception({ check_id: "r", paths: "e.js", review_by: "2099-01-01" }),
    "scan.sarif": sarif([
      result("r", "m.js", 1),
      result("r", "i.js", 1),
      result("r", "e.js", 1),
      result("r", "s.js", 1, { suppressions: [{ kind: "inSource" }] }),
    ]),
  });
  expect((await project.check()).findings.map(({ suppression }) => suppression.kind)).toEqual([
    "exception",
    "ignore-file",
    "marker",
    "scanner",
  ]);
  expect(JSON.parse((await project.reprieve("check", "scan.sarif", "--format", "json")).stdout).findings).toEqual([]);
  expect(await project.check("--no-ignore")).toMatchObject({ code: 1, states: ["open", "open", "open", "open"] });
});
