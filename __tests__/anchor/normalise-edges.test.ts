import { tokensOf } from "./tokens.ts";

const AROUND = {
  java: (code) => `class A { void f() { ${code} } }`,
  rs: (code) => `fn f() { ${code} }`,
};

async function both(extension, ...texts) {
  const tokens = await Promise.all(texts.map((text) => tokensOf(extension, AROUND[extension]?.(text) ?? text)));
  expect(tokens).not.toContain(undefined);
  return tokens;
}

test.each([
  ["py", "x = '\\n'", "x = 'n'"],
  ["py", "x = 'a' b'c'", "x = 'ac'"],
  ["py", "x = 'a' r'\\n'", "x = 'a\\n'"],
  ["py", "x = (a(),)", "x = (a())"],
  ["py", "x = ([a, b],)", "x = ([a, b])"],
  ["py", "x = (','',',)", "x = (',,')"],
  ["py", "x = (a not in b) == c", "x = a not in b == c"],
  ["py", "x = (-a) ** b", "x = -a ** b"],
  ["py", "x = (a, b), c", "x = a, b, c"],
  ["py", "x = (a or b)(c)", "x = a or b(c)"],
  ["py", "x = r'a' '\\n'", "x = r'a\\n'"],
  ["py", "x = a is not (b == c)", "x = a is not b == c"],
  ["py", "x = (a == b) not in c", "x = a == b not in c"],
  ["js", "x = `${a}/on`", "x = `${a}/no`"],
  ["js", "x = new (a(b).c)", "x = new a(b).c"],
  ["js", "function f() { return -(a % b) }", "function f() { return -a % b }"],
  ["rs", 'm!("a" "b");', 'm!("ab");'],
  ["js", "x = /a/g", "x = /a/"],
  ["js", "x = 0x1e0", "x = 0x1e"],
  ["js", "x = 100", "x = 1"],
  ["js", "x = [,]", "x = []"],
  ["js", "f((a, b))", "f(a, b)"],
  ["js", "x = (a, b)", "x = a, b"],
  ["js", "x = (a?.b)()", "x = a?.b()"],
  ["js", "x = new (a())", "x = new a()"],
  ["js", "x = new (a().b)(c)", "x = new a().b(c)"],
  ["js", "x = (-a).b", "x = -a.b"],
  ["js", "x = (a = b) + c", "x = a = b + c"],
  ["js", "x = a && (b || c)", "x = a && b || c"],
  ["js", "x = a - (b - c)", "x = a - b - c"],
  ["js", "x = a * (b + c)", "x = a * b + c"],
  ["js", "x = (a ** b) ** c", "x = a ** b ** c"],
  ["js", "x = (a[0] + b) * c", "x = a[0] + b * c"],
  ["js", "for (;a;) b()", "for (a;;) b()"],
  ["js", "for (f(x[0]);a;) b()", "for (f(x[0]), a;;) b()"],
  ["js", "x = 'a'\n'b'", "x = 'ab'"],
  ["js", "x = `a${'b'}`", "x = `ab${''}`"],
  ["js", "x = '>>'", "x = '> >'"],
  ["java", "x = ((A) (a)).b;", "x = (A) (a).b;"],
  ["rs", "let x = (a.b)();", "let x = a.b();"],
  ["rs", "let x = a > (b,);", "let x = a > (b);"],
])("in .%s, %j and %j are different code", async (extension, one, other) => {
  const [a, b] = await both(extension, one, other);
  expect(a).not.toEqual(b);
});

test.each([
  ["py", 'x = "a\\"b"', "x = 'a\"b'"],
  ["py", "x = (a, b,)", "x = (a, b)"],
  ["py", "x = [a,]", "x = [a]"],
  ["py", "x = {a,}", "x = {a}"],
  ["py", "x = (a not in b) and c", "x = a not in b and c"],
  ["py", "x = a is not (b + c)", "x = a is not b + c"],
  ["py", "x = a + (not_a)", "x = a + not_a"],
  ["py", "x = [(a), b]", "x = [a, b]"],
  ["py", "def f():\n  x = (yield a)\n", "def f():\n  x = yield a\n"],
  ["py", "x = 1.500", "x = 1.5"],
  ["py", "x = 1.0", "x = 1."],
  ["js", "(a)", "a"],
  ["js", ";a", ";a;"],
  ["js", "x = 1.0", "x = 1"],
  ["js", "x = (-a) * b", "x = -a * b"],
  ["js", "x = (a * -b) + c", "x = a * -b + c"],
  ["js", "x = a && (b && c)", "x = a && b && c"],
  ["js", "x = (a.b) + c", "x = a.b + c"],
  ["js", "x = (a[0]).b", "x = a[0].b"],
  ["js", "x = () => (a)", "x = () => a"],
  ["js", "x = ({})", "x = {}"],
  ["js", "f(() => { a(); });", "f(() => { a() })"],
  ["ts", "let x: A<B,>", "let x: A<B>"],
  ["tsx", "x = <b>c d</b>", 'x = <b>c{" "}\n d</b>'],
  ["rs", "m!(a,); g::<A>(b,);", "m!(a); g::<A>(b);"],
  ["rs", "let x = (a::b).c;", "let x = a::b.c;"],
])("in .%s, a formatter's choice between %j and %j is no change", async (extension, one, other) => {
  const [a, b] = await both(extension, one, other);
  expect(a).toEqual(b);
});

// Digests of these tokens are stored in users' repositories: never update the expected values.
test.each([
  ["py", "(a,)", "a , ;"],
  ["py", "x = (a, b,)[c, d,], e[f][g,]", "x = ( a , b ) [ c , d ] , e [ f ] [ g , ] ;"],
  ["py", "x = (g(a),), (b if c else d)", "x = ( g ( a ) , ) , b if c else d ;"],
  ["js", "x = [a,,]; f((y = 1), 0x1E, '>>')", 'x = [ a , , ] ; f ( y = 1 , 0x1e , ">>" ) ;'],
  ["js", "x = (a.in) + b", "x = a . in + b ;"],
  ["rs", "let x = (a,);", "fn f ( ) { let x = ( a , ) ; }"],
])("in .%s, %j has the tokens that version 1 gave it", async (extension, text, tokens) => {
  expect((await both(extension, text))[0].join(" ")).toBe(tokens);
});

test("a Java cast of a literal keeps the parentheses that decide what is cast", async () => {
  const [outer, inner] = await both("java", 'x = ((A) "s").b;', 'x = (A) ("s").b;');
  expect(outer).not.toEqual(inner);
});

test("a backslash between Python strings is no token", async () => {
  const [continued, joined] = await both("py", 'x = "a" \\\n  "b"', 'x = "ab"');
  expect(continued).toEqual(joined);
});
