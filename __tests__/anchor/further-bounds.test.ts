// Exactly which code the further parts add to a review.
import { digestsOf } from "../../src/anchor/twins.ts";
import { measured } from "./marks.ts";

const isSame = (a, b) => digestsOf([...a.reviewed, ...a.further]) === digestsOf([...b.reviewed, ...b.further]);
const FAR = "  a();\n  b();\n  c();\n  d();\n";

test.each([
  [
    "methods of unknown types, below it too, and no namesakes of known ones",
    "py",
    `import os.path
def checked(): return «out»
class Base:
    def inherited(self): return «in»
class App(Base):
    def own(self): return «in»
    def handle(self, user):
        self.own(), Known.named(), os.path.join(), user.field, bare(), user.checked()
        self.auth.os.allows(), super().inherited(), make().later()
        run(user)
class Known:
    def named(self): return «in»
class Other:
    later = «out»
    def own(self): return «out»
    def named(self): return «out»
    def join(self): return «out»
    def field(self): return «out»
    def bare(self): return «out»
    def allows(self): return «in»
class Last:
    def later(self): return «in»
`,
  ],
  [
    "a method of an inherited field",
    "js",
    `class App extends Base { f(p) { super.auth.allows(); run(p); } }
class Other {
  allows() { return «in»; }
  own() { return «out»; }
}
`,
  ],
  [
    "the condition under which a constant is assigned again",
    "py",
    `SAFE = «in»
if LEVEL > «in»:
    SAFE = «in»
if LEVEL > «out»:
    OTHER = «out»
def f(p):
    run(p, SAFE)
`,
  ],
  [
    "a free function that is attached to a type",
    "sol",
    `function clean(uint a) pure returns (uint) { return «in»; }
function other(uint a) pure returns (uint) { return «out»; }
using {clean} for uint;
contract A { function f(uint a) public { a.clean(); run(a); } }
`,
  ],
  [
    "a constant in a format's precision, and no name in an ordinary string",
    "py",
    `DIGITS = «in»
NAME = «out»
def f(x):
    run(f"{x:.{DIGITS}}", "{NAME}")
`,
  ],
  [
    "every header when one of them holds a type's braces",
    "ts",
    `function before() { return «out»; }
namespace N {
  class First { n = «out»; }
  class A<T extends { n: «in» }> extends Base(«in») { f(p) { run(p); } g() { return «out»; } }
}
`,
  ],
  [
    "a whole condition with a set in it, and the decorators before a class's",
    "py",
    `x = {«out»}
if ENV in {«in»} or other in {«in»}:
    y = «out»
    @allow(«in», {«in»})
    class A:
        def f(self, p):
            run(p)
`,
  ],
  [
    "the object of a handler alone",
    "js",
    `register({ routes: { one: { handler(p) { run(p); }, auth: «in» }, two: «out» }, far: «out» });
`,
  ],
  ["no object of another function", "js", "module.exports = { f(p) { run(p); }, other: «out» };\n"],
  ["no class of a handler", "js", "class A { handler(p) { run(p); } other() { return «out»; } }\n"],
  [
    "what macros declare, each to its own end",
    "rs",
    `fn first() { const INNER: u8 = «out»; }
struct S<const N: usize> { a: [u8; «out»] }
cfg_if! { if #[cfg(unix)] {
  fn helper() -> u8 { «in» }
  fn unused() -> u8 { «out» }
  const LIMIT: Pair = Pair { a: «in» }.with(«in»);
  const UNUSED: u8 = «out»;
} }
thread_local! { static LAST: u8 = «in» }
fn f() { run(helper, LIMIT, LAST, N); }
fn last() -> u8 { «out» }
`,
  ],
  [
    "of a constant's attributes, only those beside a condition",
    "rs",
    `#[cfg(level = «in»)]
#[note(«in»)]
const A: u8 = 1;
#[note(«out»)]
const B: u8 = 1;
fn f() { run(A, B); }
`,
  ],
  [
    "what precedes a Go constant only if it counts",
    "go",
    `package a
const (
\tFirst = «in»
\tCounted = iota + «in»
\tAfter = «out»
)
const (
\tBefore = «out»
\tStated = «in»
)
func f() { run(Counted, Stated) }
`,
  ],
  [
    "the decorators of a method that the grammar rejects, and helpers on either side",
    "ts",
    `function above() { return «in»; }
class A {
  before() { return «out»; }
  @Guard(«in»)
  @Route({
    n: «in»,
  })
  f(p) {
    above(below, «in»);
    let q: import("a").B[];
${FAR.replaceAll("  ", "    ")}    run(p);
${FAR.replaceAll("  ", "    ")}    last(«in»);
  }
  after() { return «out»; }
}
function below() { return «in»; }
`,
  ],
  [
    "all of a rejected function that is not indented",
    "ts",
    `const before = «out»;
function f(p) {
guard(«in»);
let q: import("a").B[];
${FAR.replaceAll("  ", "")}run(p);
${FAR.replaceAll("  ", "")}last(«in»);
}
const after = «out»;
`,
  ],
  [
    "the decorator of a function that is beyond the grammar",
    "py",
    `x = «out»
@allow(«in»)
def f(p) ((:
  guard(«in»)
${FAR}  run(p)
`,
  ],
  [
    "live comments near it only, and no plain ones",
    "sh",
    `# $(far «out»)
${FAR}#plain «out»
x=1 #glued«in»
run(p) # note «out»
# $(near «in»)
${FAR}# $(far «out»)
`,
  ],
  [
    "the keys of the lists that it stands in",
    "yml",
    `other«out»:
- a: 1
outer«in»:
- a: 1
- inner:
    first«out»:
    - b: 1
- name: x
  steps«in»:
  - a: 1
  - b: 1
  - c: 1
  -
    d: 1
    e: run(p)
`,
  ],
])("%s", async (_title, extension, sample) => {
  expect(await measured(extension, sample, isSame)).toBe(sample);
});
