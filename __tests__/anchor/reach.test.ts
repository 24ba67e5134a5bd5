// How far a review reaches beyond the flagged function.
import { Review, swap } from "./review.ts";

const PYTHON = `def deep():
    return "deep"

def allowed(user):
    return deep() and "allowed"

class Admin:
    def check(self):
        return "own"

    @login_required
    def handle(self, user):
        if allowed(user) and self.check():
            run(user)

class Guest:
    def check(self):
        return "foreign"
`;

const SOLIDITY = `contract Vault {
    modifier onlyOwner() { require(msg.sender == owner); _; }
    modifier unused() { require(paused); _; }
    function check(uint a) internal { require(a > 1); }
    function check(uint a, uint b) internal { require(a > b + 2); }
    function handle(uint a) external onlyOwner { check(a, a); run(a); }
}
`;

const JAVASCRIPT = `const app = {};
app.check = function () { return "used"; };
app.other = function () { return "unused"; };
app.handle = function (input) { if (app.check()) run(input); };
`;

const TOP_LEVEL = `first = 1
if DEBUG:
    a = "far"
    b = 2
    c = 3
    d = "near"
    run(d)
`;

const CASES = [
  ["a decorator is removed", "py", PYTHON, "    @login_required\n", "", "function handle changed"],
  ["a method called on self changes", "py", PYTHON, '"own"', "True", "function check changed"],
  ["another class's method of that name changes", "py", PYTHON, '"foreign"', "True", null],
  ["a function two steps away changes", "py", PYTHON, '"deep"', "True", null],
  ["a docstring is added", "py", PYTHON, "        if allowed", '        """Handles."""\n$&', null],
  ["a modifier is removed", "sol", SOLIDITY, "external onlyOwner", "external", expect.stringContaining("onlyOwner")],
  ["a modifier's body changes", "sol", SOLIDITY, "msg.sender", "tx.origin", "modifier onlyOwner changed"],
  ["a modifier that it does not use changes", "sol", SOLIDITY, "(paused)", "(!paused)", null],
  ["an overload changes", "sol", SOLIDITY, "b + 2", "b", "function check changed"],
  ["a method that it calls on its object changes", "js", JAVASCRIPT, '"used"', "1", "function check changed"],
  ["another method of its object changes", "js", JAVASCRIPT, '"unused"', "1", null],
  [
    "a method changes that it may pick by a computed name",
    "js",
    swap(JAVASCRIPT, "app.check()", "app[input]()"),
    '"unused"',
    "1",
    "constant app changed",
  ],
  [
    "a route loses its middleware",
    "js",
    'app.get("/a", auth, (request) => {\n  run(request);\n});\n',
    "auth, ",
    "",
    expect.stringMatching(/app\.get.* changed/),
  ],
  ["a line near top-level code changes", "py", TOP_LEVEL, '"near"', "0", expect.stringContaining("around it changed")],
  [
    "the function beside a state variable changes",
    "sol",
    "contract A {\n  uint a = run(1);\n  constructor() { a = 2; }\n}\n",
    "a = 2",
    "a = 3",
    "the code around it changed",
  ],
  ["a fourth line from top-level code changes", "py", TOP_LEVEL, '"far"', "0", null],
  ["the block around top-level code changes", "py", TOP_LEVEL, "DEBUG", "True", "an enclosing block's header changed"],
];

const pathOf = (index) => `case${index}/app.${CASES[index][1]}`;
const findings = [];
beforeAll(async () => {
  const files = (edit) => Object.fromEntries(CASES.map(([, , ...rest], index) => [pathOf(index), edit(...rest)]));
  const review = await new Review(files((text) => text)).dismiss();
  findings.push(...(await review.after(files(swap))));
});

test.each(CASES.map((each, index) => [each[0], each[5] ? "resurfaced" : "suppressed", each[5], pathOf(index)]))(
  "when %s, the finding is %s",
  (_, state, resurfacedDetail, path) => {
    expect(findings.filter((finding) => finding.path === path)).toMatchObject([{ state, resurfacedDetail }]);
  },
);

test("a decorator that the grammar cannot follow is still a change to its function", async () => {
  const text = "const api = {\n  name: 1,\n  handle(a) {\n    run(a);\n  },\n};\n";
  const review = await new Review({ "a.ts": text }).dismiss();
  const states = await review.statesAfter({ "a.ts": swap(text, "  handle", "  @open\n$&") });
  expect(states).toEqual([expect.stringMatching(/^(open|resurfaced)$/)]);
});
