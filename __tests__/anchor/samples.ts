// One program in each language with a grammar. `handle` is flagged, uses `clean` and LIMIT, and has a guard far above
// the flagged call. `other` is unrelated. Blank lines stand only between definitions.

const JAVASCRIPT = `const LIMIT = 10;

function clean(text) {
  return text.trim();
}

function handle(input) {
  if (input.length > LIMIT) throw new Error("long");
  // tidy up
  const a = clean(input);
  const b = a;
  const c = b;
  const d = c + "near";
  if (d !== input) {
    run(d);
  }
}

function other() {
  return 42;
}
`;

export const SAMPLES = {
  py: `LIMIT = 10

def clean(text):
  return text.trim()

def handle(input):
  if len(input) > LIMIT: raise ValueError("long")
  # tidy up
  a = clean(input)
  b = a
  c = b
  d = c + "near"
  if d != input:
    run(d)

def other():
  return 42
`,
  js: JAVASCRIPT,
  ts: JAVASCRIPT.replace("handle(input)", "handle(input: string): void"),
  tsx: JAVASCRIPT.replace("return 42", "return <b>42</b>"),
  sol: `contract Vault {

uint256 constant LIMIT = 10;

function clean(bytes memory text) internal returns (bytes memory) {
  return text.trim();
}

function handle(bytes memory input) public {
  require(input.length <= LIMIT, "long");
  // tidy up
  bytes memory a = clean(input);
  bytes memory b = a;
  bytes memory c = b;
  bytes memory d = bytes.concat(c, "near");
  if (d.length != input.length) {
    run(d);
  }
}

function other() public returns (uint256) {
  return 42;
}

}
`,
  go: `package vault

const LIMIT = 10

func clean(text Text) Text {
  return text.trim()
}

func handle(input Text) {
  if len(input) > LIMIT { panic("long") }
  // tidy up
  a := clean(input)
  b := a
  c := b
  d := c + "near"
  if d != input {
    run(d)
  }
}

func other() int {
  return 42
}
`,
  java: `class Vault {

static final int LIMIT = 10;

String clean(String text) {
  return text.trim();
}

void handle(String input) {
  if (input.length() > LIMIT) throw new Error("long");
  // tidy up
  String a = clean(input);
  String b = a;
  String c = b;
  String d = c + "near";
  if (d != input) {
    run(d);
  }
}

int other() {
  return 42;
}

}
`,
  rs: `const LIMIT: usize = 10;

fn clean(text: &str) -> &str {
  text.trim()
}

fn handle(input: &str) {
  assert!(input.len() <= LIMIT, "long");
  // tidy up
  let a = clean(input);
  let b = a;
  let c = b;
  let d = c.to_owned() + "near";
  if d != input {
    run(d);
  }
}

fn other() -> u32 {
  42
}
`,
};
