import { tokensOf } from "./tokens.ts";

const AROUND = {
  sol: (code) => `contract A { function f() public { ${code} } }`,
  go: (code) => `package a\nfunc f() {\n${code}\n}\n`,
  java: (code) => `class A { void f() { ${code} } }`,
  rs: (code) => `fn f() { ${code} }`,
};

async function both(extension, ...texts) {
  const tokens = await Promise.all(texts.map((text) => tokensOf(extension, AROUND[extension]?.(text) ?? `${text}\n`)));
  expect(tokens).not.toContain(undefined);
  return tokens;
}

test.each([
  ["py", "f(a, b)", "f(\n    a,\n    b,\n)"],
  ["py", "x = 'it\\'s'", 'x = "it\'s"'],
  ["py", "x = 'ab'", 'x = (\n  "a"\n  "b"\n)'],
  ["py", "x = f'{a}b'", 'x = f"{a}b"'],
  ["py", "x = a and \\\n  b", "x = (\n  a\n  and b\n)"],
  ["py", "a = 1; b = 2", "a = 1\nb = 2"],
  ["py", "if a: b()", "if a:\n\tb()"],
  ["py", "for (a, b) in c: pass", "for a, b in c: pass"],
  ["py", "x = 0XAB + 1E5", "x = 0xab + 1e5"],
  ["py", "def f():\n  'Old.'\n  g()  # old", "def f():\n  g()"],
  ["py", "def f() -> A | B: pass", "def f() -> (\n  A | B\n): pass"],
  ["js", "a();\nb();", "a()\nb()"],
  ["js", "x = a => a", "x = (a) => a"],
  ["js", "x = { 'a': 1, '0': 2, 'b'() {} }", "x = { a: 1, 0: 2, b() {}, }"],
  ["js", "x = a && b || c", "x = (a && b) || c"],
  ["js", "x = a != b != c", "x = (a != b) != c"],
  ["js", "x = new A", "x = new A()"],
  ["js", "x = !(new A(b)).c", "x = !new A(b).c"],
  ["js", "x = (new A()).c", "x = new A().c"],
  ["js", "(function f() {}());", "(function f() {})();"],
  ["js", "x = function () {}()", "x = (function () {})()"],
  ["js", "x = /a/ug", "x = /a/gu"],
  ["js", "x = a ||\u00a0b", "x = a || b"],
  ["js", "x = .50", "x = 0.5"],
  ["ts", "let x: A<B<C>>= y", "let x: A<\n  B<C>\n> = y"],
  ["ts", "type A = B | C", "type A =\n  | B\n  | C"],
  ["ts", "x = y as ((a: A) => B)", "x = y as (a: A) => B"],
  ["ts", "interface A { 'a': B, c: D }", "interface A {\n  a: B;\n  c: D;\n}"],
  ["tsx", "x = a && <b>c d</b>", "x = a && (\n  <b>\n    c\n    d\n  </b>\n)"],
  ["sol", "uint x = g('a');", 'uint256 x = g(\n"a" /* why */\n);'],
  ["sol", "x = a * b / c;", "x = (a * b) / c;"],
  ["go", "g(a, b); h()", "g(\n\ta,\n\tb,\n)\nh()"],
  ["java", "x = a & b | c;", "x = (a & b) | c;"],
  ["java", "int[] x = {1, 2};", "int[] x = {\n1,\n2,\n};"],
  ["rs", "g(|a| a + 1);", "g(|a| {\n a + 1\n});"],
  ["rs", "match a { B => c(), D => return e }", "match a { B => { c() } D => { return e; } }"],
])("in .%s, a formatter's choice between %j and %j is no change", async (extension, one, other) => {
  const [a, b] = await both(extension, one, other);
  expect(a).toEqual(b);
});

test.each([
  ["py", "x = 'a b'", "x = 'a  b'"],
  ["py", "x = 'a # b'", "x = 'a # c'"],
  ["py", "x = '\\n'", "x = r'\\n'"],
  ["py", "x = '{a}'", "x = f'{a}'"],
  ["py", "x = f'{a: >9}'", "x = f'{a:>9}'"],
  ["py", "if a:\n  b()\n  c()", "if a:\n  b()\nc()"],
  ["py", "f((a,))", "f((a))"],
  ["py", "x[a,]", "x[a]"],
  ["py", "x = ['a', 'b']", "x = ['a' 'b']"],
  ["py", "x = (a == b) == c", "x = a == b == c"],
  ["py", "x = not (a or b)", "x = not a or b"],
  ["py", "x = (new - old) * 2", "x = new - old * 2"],
  ["py", "def f():\n  x = (yield a), b", "def f():\n  x = yield a, b"],
  ["py", "x = 1.", "x = 1"],
  ["js", "function f() { return a }", "function f() { return\na }"],
  ["js", "if (a) b()", "if (a); b()"],
  ["js", "x = `a ${b}`", "x = `a  ${b}`"],
  ["js", "x = /a b/", "x = /a  b/"],
  ["js", "x = [a,,]", "x = [a,]"],
  ["js", "x = a ? 'b' : c", "x = a ? b : c"],
  ["js", "x = () => ({})", "x = () => {}"],
  ["js", "x = (a?.b).c", "x = a?.b.c"],
  ["js", "x = new A()[b]", "x = new A[b]"],
  ["js", "x = new (function () {}())()", "x = new function () {}()()"],
  ["js", "x = (a++ + b) * c", "x = a++ + b * c"],
  ["js", "x = (a.delete - b) * c", "x = a.delete - b * c"],
  ["sol", "x = 365 days;", "x = 36 days;"],
  ["sol", 'x = hex"00";', 'x = hex"01";'],
  ["sol", "x = (from - to) * rate;", "x = from - to * rate;"],
  ["sol", "x = a / (b * c);", "x = a / b * c;"],
  ["sol", "(ok, ) = g();", "(ok) = g();"],
  ["go", "x := `a\nb`", "x := `a\n b`"],
  ["go", "x := (*a).b", "x := *a.b"],
  ["java", "x = (int) (a / b);", "x = (int) a / b;"],
  ["java", "x = ((A) a).b;", "x = (A) a.b;"],
  ["rs", "g(|a| { h(a) });", "g(|a| { h(a); });"],
  ["rs", "let x = (a,);", "let x = (a);"],
])("in .%s, %j and %j are different code", async (extension, one, other) => {
  const [a, b] = await both(extension, one, other);
  expect(a).not.toEqual(b);
});
