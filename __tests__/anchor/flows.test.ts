import { location, matches, sarif, slitherResult } from "../support/fixtures.ts";
import { Review, swap } from "./review.ts";

const lineOf = (text, piece) => text.slice(0, text.indexOf(piece)).split("\n").length;

test("a dismissal ends when a step of its data flow changes in another file, and not when the step moves", async () => {
  const source = "def read(request):\n    return escape(request.args)\n\ndef other():\n    return 1\n";
  const review = new Review({ "a.py": "def handle(a):\n    run(a)\n", "b.py": source }, (files) => {
    const step = { location: location("b.py", { startLine: lineOf(files["b.py"], "request.args") }) };
    return sarif(matches(files, /run\(a\)/, "taint", { codeFlows: [{ threadFlows: [{ locations: [step] }] }] }));
  });
  await review.dismiss();
  expect(await review.statesAfter({ "b.py": `import os\n${swap(source, "1", "2")}` })).toEqual(["suppressed"]);
  expect(await review.after({ "b.py": swap(source, "escape", "str") })).toMatchObject([
    { state: "resurfaced", resurfacedDetail: "function read in its data flow (b.py) changed" },
  ]);
});

describe("Slither", () => {
  const VAULT = `contract Vault {
    function pay() external {
        a.transfer(to, 1);
        b.transfer(to, 2);
    }
    function other() external { x = 1; }
}
`;

  /** As the real one: the region is the function, lines are in the message, and order and fingerprint follow them. */
  function slither(describe) {
    return ({ "Vault.sol": text }) => {
      const start = lineOf(text, "function pay");
      const results = describe(text, `Vault.pay() (Vault.sol#${start}-${start + 3})`).map(([id, message, region]) => ({
        ...slitherResult(id, "Vault.sol", region ?? [start, start + 3], message),
        partialFingerprints: { id: Buffer.from(message).toString("hex") },
      }));
      return sarif(start % 2 === 0 ? results : results.reverse(), { tool: "Slither" });
    };
  }

  test("siblings keep their own states when the lines, the fingerprints and their order shift", async () => {
    const scanner = slither((text, pay) =>
      ["a.transfer(to, 1)", "b.transfer(to, 2)"].map((call) => [
        "0-1-unchecked-transfer",
        `${pay} ignores return value by ${call} (Vault.sol#${lineOf(text, call)})\n`,
      ]),
    );
    const review = await new Review({ "Vault.sol": VAULT }, scanner).dismiss(({ message }) =>
      /b\.transfer/.test(message),
    );
    const findings = await review.after({ "Vault.sol": `// Reviewed.\n${VAULT}` });
    const states = Object.fromEntries(findings.map(({ message, state }) => [/(\w)\.transfer/.exec(message)[1], state]));
    expect(states).toEqual({ a: "open", b: "suppressed" });
  });

  test("a message that names the enclosing contract does not bind the dismissal to all of it", async () => {
    const scanner = slither(() => [
      ["3-0-redundant-statements", 'Redundant expression "a (Vault.sol#3)" inVault (Vault.sol#1-7)\n', [3, 3]],
    ]);
    const review = await new Review({ "Vault.sol": VAULT }, scanner).dismiss();
    expect(await review.statesAfter({ "Vault.sol": swap(VAULT, "x = 1", "x = 2") })).toEqual(["suppressed"]);
    expect(await review.statesAfter({ "Vault.sol": swap(VAULT, "to, 2", "to, 3") })).toEqual(["resurfaced"]);
  });
});
