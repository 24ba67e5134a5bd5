// Exactly which code a review covers.
import { sameParts } from "../../src/anchor/twins.ts";
import { measured, settingOf } from "./marks.ts";

const sameReview = (a, b) => sameParts(a.reviewed, b.reviewed);

test.each([
  [
    "constructors, and methods of the types that it mentions",
    "py",
    `class Made:
    def __init__(self): return «in»
    def clean(self): return «in»
    def unused(self): return «out»
class Held:
    def clean(self): return «in»
class Other:
    def __init__(self): return «out»
    def clean(self): return «out»
def helper(): return Other(«in»)
HELD = Held()
def handle(a):
    x = Made()
    run(x.clean, helper, HELD)
`,
  ],
  [
    "a method named through its class, and not a bare name's namesakes",
    "py",
    `def check(): return «in»
def clean(): return «out»
class A:
    def clean(self): return «in»
class B:
    def check(self): return «out»
    def clean(self): return «out»
    def handle(self):
        run(check, A.clean, "B")
`,
  ],
  [
    "inherited methods",
    "py",
    `def check(): return «out»
def loose(): return «in»
class Base:
    def check(self): return «in»
    def save(self): return «in»
    def own(self): return «out»
class Child(Base):
    def own(self): return «in»
    def save(self): return «in»
    def handle(self):
        self.check(); super().save(); self.own(); self.loose()
        run(a)
`,
  ],
  [
    "the method that it overrides",
    "py",
    `class Base:
    def handle(self): return «in»
class Child(Base):
    def handle(self):
        super().handle()
        run(a)
`,
  ],
  [
    "one name used both bare and on self",
    "py",
    `def check(): return «in»
class A:
    def check(self): return «in»
    def handle(self):
        run(check, self.check)
`,
  ],
  [
    "definitions that touch it on either side",
    "js",
    "function a(){return «in»}function handle(){run(a,b)}function b(){return «in»}function c(){return «out»}",
  ],
  ["exported functions", "js", "function check() { return «in»; }\nfunction handle() { run(exports.check); }\n"],
  [
    "a constant's other assignments, but not the methods that it does not pick",
    "js",
    `const app = { limit: «in» };
app.unused = function () { return «out»; };
app.mode = «in»;
function handle() { run(app.limit); }
`,
  ],
  [
    "every method of an object that it passes on",
    "js",
    "const app = {};\napp.unused = function () { return «in»; };\nfunction handle() { run(app.limit, app); }\n",
  ],
  [
    "a namespace's own members",
    "ts",
    `namespace A {
  function check() { return «in»; }
  function handle() { run(check); }
}
namespace B {
  function check() { return «out»; }
}
`,
  ],
  [
    "its own module and its parent",
    "rs",
    `fn up() -> u8 { «in» }
fn top() -> u8 { «in» }
mod a {
    fn up() -> u8 { «in» }
    fn check() -> u8 { «in» }
    fn handle() { run(check, super::up, crate::top); }
    mod deeper { fn check() -> u8 { «out» } }
}
mod b { fn check() -> u8 { «out» } }
`,
  ],
  [
    "inherited functions and attached libraries, but not its own overloads",
    "sol",
    `library Safe { function add(uint a) internal { a + «in»; } }
library Unused { function add(uint a) internal { a + «out»; } }
contract Base { function check() internal { x = «in»; } }
contract Vault is Base {
    using Safe for uint;
    function handle(uint a, uint b) external { x = «out»; }
    function handle(uint a) external { check(); a.add(1); run(a); }
}
`,
  ],
  [
    "an overload that it calls, and inherited methods",
    "java",
    `class Base { int check() { return «in»; } }
class A extends Base {
  int handle(int a, int b) { return «in»; }
  void handle(int a) { handle(a, a); check(); run(a); }
}
`,
  ],
  [
    "outside a function, three statements either side and what its own statement names",
    "js",
    `const NAMED = «in»;
const NEIGHBOURS = «out»;
a(«out»);
b(«in»);
if (x) {
  c(«in», NEIGHBOURS);
}
log(NAMED, run(a));
while (y) { d(«in»); }
e(«in»);
f(«out»);
`,
  ],
  [
    "outside a function, every enclosing header and the condition that an else depends on",
    "py",
    `if x == «out»:
    a = 1
if y == «in»:
    if z == «in»:
        f = «out»
    elif z == «in»:
        f = "{"
    else:
        b = «out»
        c = «in»
        d = "}"
        e = ";"
        run(a)
`,
  ],
  [
    "outside a function, the block around an else whose if has no braces",
    "js",
    "if (x) { y(); }\nif (z === «in») {\n b(); c(); d();\n if (e) f();\n else {\n g(); h(); i();\n run(a);\n }\n}\n",
  ],
  [
    "a class's constant, from the class's own body",
    "py",
    "class A:\n    LIMIT = «in»\n    a = «out»\n    b = 1\n    c = 1\n    d = 1\n    e = run(LIMIT)\n",
  ],
  [
    "the last statement of a file, and all of a region that spans several",
    "js",
    "a(«out»);\nb(«in»);\nc(1);\nd(1);\nrun({\n a: «in» }, {b: 1}, {c: 1}, {d: «in»}, {e: 1});\ng(1);\nh(«in»)",
  ],
  [
    "in plain lines, the headers and the condition that an else depends on",
    "rb",
    `if x == «out»
end
if y == «in»
  if z == «in»
    a = «out»
  else
    b = «out»
    c = «in»
    d = 1 # «out»
    e = "# «in»"
    run(a)
    f = 1
  end
  g = «in»
  h = «out»
end
`,
  ],
  [
    "in plain lines, a header whose brace has a line of its own",
    "cs",
    `void Other(int a = «out»)
{
}
void Handle(int a = «in»)
{
    a(«out»);
    b(«in»);
    {
        c(1); /* «out»
        «out» */
    };
    d(1);
    run(a);
}
`,
  ],
  [
    "a whole function that parses, in a file that does not",
    "js",
    "function handle() {\n a(«in»);\n b();\n c();\n d();\n run(a);\n}\nfunction other() { x = «out»; ) }\n",
  ],
  [
    "the lines around it, when its own function does not parse",
    "js",
    "function handle() {\n a(«out»);\n b(«in»);\n c();\n x = = 1;\n run(a);\n}\n",
  ],
])("a review covers %s", async (_, extension, sample) => {
  expect(await measured(extension, sample, sameReview)).toBe(sample);
});

test("a region that runs from one function into the next is reviewed in full", async () => {
  const sample = "function a() { run(); }\nfunction b() { x(«in»); y(); z(); last(); }\n";
  expect(await measured("js", sample, sameReview, /run.*last/s)).toBe(sample);
});

test("a finding on a comment is bound to that comment's text and to its function", async () => {
  const sample = "def a():\n    x = «out»\n    # TODO «in»\n    y = «out»\n";
  const isSame = (a, b) => a.flagged === b.flagged || a.wholeLines.flagged === b.wholeLines.flagged;
  expect(await measured("py", sample, isSame, /TODO/)).toBe(sample);
  const indented = await settingOf("py", "def a():\n  x\n  # TODO\n  y\n", /TODO/);
  const { symbol, flagged } = await settingOf("py", "def a():\n\tx\n\t# TODO\n\ty\n", /TODO/);
  expect(indented).toMatchObject({ symbol: "a", flagged });
  expect(symbol).toBe("a");
});

test("without columns the flagged code is the whole statement, and with them only what they mark", async () => {
  const sample = "function a() {\n  x(«out»);\n  y(«in»,\n    run(a),\n    «in»);\n  z(«out»);\n}\n";
  expect(await measured("js", sample, (a, b) => a.wholeLines.flagged === b.wholeLines.flagged)).toBe(sample);
  expect(await measured("js", sample, (a, b) => a.flagged === b.flagged)).not.toContain("«in»");
});

test.each([
  ["its whole function", "function a() {\n  x(«in»);\n  run(a);\n}\nz(«out»);\n"],
  ["its whole statement outside one", "x(«out»);\ny(«in»,\n  run(a));\nz(«out»);\n"],
])("a step of a data flow covers %s", async (_, sample) => {
  expect(await measured("js", sample, (a, b) => a.step.digest === b.step.digest)).toBe(sample);
});

test.each([
  ["cs", "if (a)\n  x(a,  b);\nrun(a);\n", "if (a)\n    x(a, b);  \nrun(a);\n", true],
  ["cs", "x(a b);\nrun(a);\n", "x(ab);\nrun(a);\n", false],
  ["cs", 'x("a\tb");\nrun(a);\n', 'x("a b");\nrun(a);\n', false],
  ["cs", "if (a) {\nx();\n}\nrun(a);\n", "if (a) {\nx();\nrun(a);\n}\n", false],
  ["cs", "run(a);\n", "run(a);\n}\n", true],
  ["yml", "a:\n  b:\n    c: 1\n  d: 1\nrun(a)\n", "a:\n  b:\n    c: 1\n    d: 1\nrun(a)\n", false],
  ["yml", "  a: 1\nb:\n  run(a)\n", "a: 1\n  b:\nrun(a)\n", false],
  [
    "js",
    "function a() {}\nfunction b() {}\nfunction f() { run(a, b); }",
    "function b() {}\nfunction a() {}\nfunction f() { run(a, b); }",
    true,
  ],
  [
    "java",
    "class A { void a(int x) {} void a() {} void f() { run(a); } }",
    "class A { void a() {} void a(int x) {} void f() { run(a); } }",
    true,
  ],
])("in .%s, a review of %j holds for %j: %s", async (extension, before, after, holds) => {
  expect(sameReview(await settingOf(extension, before), await settingOf(extension, after))).toBe(holds);
});

test.each([
  ["a last line with no line end", "txt", "run(a)\nx = «in»", undefined],
  [
    "the code above a flagged comment that stands before a function",
    "js",
    "x(«in»);\n// TODO\nfunction a() {}\n",
    /TODO/,
  ],
  ["a last statement of one word", "js", "run(a);\nx«in»;\n", undefined],
  [
    "a constant that is made with a callback",
    "js",
    "const { limit, other } = make(«in», () => 0);\nfunction handle() { run(limit.max); }\n",
    undefined,
  ],
  [
    "a method named on this, outside a function",
    "js",
    "f();\nfunction f() { x(«in»); a(); b(); c(); d(); }\nrun(this.f);\n",
    undefined,
  ],
  [
    "all of a function that is flagged at its first word and touches the one before",
    "js",
    "function a(){x(«out»)}function handle(){a1();a2();a3();a4();x(«in»)}",
    /function handle/,
  ],
])("a review covers %s", async (_, extension, sample, flagged) => {
  expect(await measured(extension, sample, sameReview, flagged)).toBe(sample);
});

test("in plain lines, it matters which of two lines is indented further", async () => {
  const [a, b] = [await settingOf("yml", "run(a)\n    b\n  c\n"), await settingOf("yml", "run(a)\n  b\n    c\n")];
  expect(sameReview(a, b)).toBe(false);
});

// Stored in users' repositories: never update the expected value.
test("nested block headers have the digest that version 1 gave them", async () => {
  const { reviewed } = await settingOf("py", "if a:\n    if b:\n        run(c)\n");
  expect(reviewed[1]).toEqual({ what: "an enclosing block's header", digest: "fbfd2319f0674d6e8935b4aca8db5432" });
});
