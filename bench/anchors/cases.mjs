// Draws cases from the survey. Nothing here runs reprieve, so its answers cannot shape the set.
import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { cachedValue, HERE, hash } from "./cache.mjs";
import { Code } from "./code.mjs";
import { compiles, withImports } from "./compiler.mjs";
import { HARMLESS } from "./harmless-edits.mjs";
import { LANGUAGES } from "./languages/index.mjs";
import { MATERIAL } from "./material-edits.mjs";
import { MARK, ORIGINAL, Site } from "./site.mjs";
import { survey } from "./survey.mjs";

export const GROUPS = [
  ["python", "semgrep"],
  ["javascript", "semgrep"],
  ["typescript", "semgrep"],
  ["solidity", "semgrep"],
  ["solidity", "slither"],
  ["go", "semgrep"],
  ["java", "semgrep"],
];

export const KINDS = { ...HARMLESS, ...MATERIAL };

/** How many ways to make an edit are tried at one site, when they do not parse or compile. */
const TRIES = 4;
const ROUNDS = 4;

function shuffled(items, ...seed) {
  const keyed = items.map((item, index) => [hash([seed, index]), item]);
  return keyed.sort(([a], [b]) => (a < b ? -1 : 1)).map(([, item]) => item);
}

/** Puts the first of each key before the second of any, so that no rule or file crowds out the others. */
function spread(items, keyOf) {
  const seen = new Map();
  const ranked = items.map((item) => [seen.set(keyOf(item), (seen.get(keyOf(item)) ?? 0) + 1).get(keyOf(item)), item]);
  return ranked.sort(([a], [b]) => a - b).map(([, item]) => item);
}

function unmarked(files) {
  const entries = Object.entries(files).map(([path, text]) => [path, text?.replace(/[\ue000\ue001]/g, "") ?? null]);
  return Object.fromEntries(entries);
}

function placeOf(mark, files) {
  const [path, text] = Object.entries(files).find(([, each]) => each?.includes(mark)) ?? [];
  return path && { path, line: text.slice(0, text.indexOf(mark)).split("\n").length };
}

export function applied(files, changes) {
  return Object.fromEntries(Object.entries({ ...files, ...changes }).filter(([, text]) => text !== null));
}

class Group {
  #opened = new Map();

  constructor(language, scanner, { files, findings }) {
    Object.assign(this, { language, scanner, files, findings });
  }

  parse(path, text) {
    return LANGUAGES[this.language].parse(text, path);
  }

  open = async (path) => {
    if (!this.#opened.has(path)) {
      const text = this.files[path];
      const nodes = await this.parse(path, text);
      this.#opened.set(path, nodes && new Code(path, text, LANGUAGES[this.language], nodes));
    }
    return this.#opened.get(path);
  };

  async #isSound(files, changes) {
    if (this.scanner === "slither") return compiles(applied(files, changes));
    for (const [path, text] of Object.entries(applied({}, changes))) {
      if (!(await this.parse(path, text))) return false;
    }
    return true;
  }

  async #caseAt(kind, finding, seed) {
    const code = await this.open(finding.path);
    if (!code) return undefined;
    const site = new Site(code, finding);
    const pick = (options) => shuffled(options, seed, finding.key, options)[0];
    const ways = shuffled(await KINDS[kind](site, pick, this.open), seed, finding.key);
    for (const way of ways.slice(0, TRIES)) {
      const { before, after, ...expectations } = typeof way === "function" ? await way() : way;
      const own = this.scanner === "slither" ? withImports([site.path], this.files) : { [site.path]: code.text };
      const files = applied(own, unmarked(before ?? {}));
      const changes = unmarked(after);
      const subject = placeOf(MARK, after);
      if (!subject && !expectations.byOrder) continue;
      // A finding can cite a contract that inherits from its own, which its file does not import.
      if (Object.keys(changes).some((path) => path in this.files && !(path in files))) continue;
      if (Object.entries(changes).every(([path, text]) => files[path] === text)) continue;
      if (!(await this.#isSound(files, changes)) || (before && !(await this.#isSound(files, unmarked(before)))))
        continue;
      const { language, scanner } = this;
      const { rule, nth } = finding;
      const dismissed = before ? placeOf(MARK, before) : { path: site.path, line: finding.line };
      const original = placeOf(ORIGINAL, after);
      return { kind, language, scanner, rule, nth, files, changes, dismissed, subject, original, ...expectations };
    }
    return undefined;
  }

  async *cases(kind, seed) {
    const byFile = spread(shuffled(this.findings, seed, kind), (finding) => `${finding.rule} ${finding.path}`);
    const seen = new Set();
    // A kind that few findings allow goes round again, for other edits at the same findings.
    for (let round = 0; round < ROUNDS; round++) {
      const earlier = seen.size;
      for (const finding of spread(byFile, (each) => each.rule)) {
        const made = await this.#caseAt(kind, finding, [seed, kind, round]);
        if (!made || seen.has(hash(made))) continue;
        seen.add(hash(made));
        yield made;
      }
      if (seen.size === earlier) return;
    }
  }
}

/** Up to `count` cases of each kind, taken from the groups in turn. They are kept until the code that draws them changes. */
export function drawCases(groups, kinds, count, seed) {
  const ignore = ["{replay,reprieve,rivals,run,tables}.mjs"];
  const sources = globSync("**", { cwd: HERE, ignore, absolute: true }).sort();
  const key = [sources.map((path) => readFileSync(path, "utf8")), groups, kinds, count, seed];
  return cachedValue("cases", key, () => draw(groups, kinds, count, seed));
}

async function draw(groups, kinds, count, seed) {
  const surveyed = [];
  for (const [language, scanner] of groups)
    surveyed.push(new Group(language, scanner, await survey(language, scanner)));
  const cases = [];
  for (const kind of kinds) {
    const sources = surveyed.map((group) => group.cases(kind, seed));
    for (let drawn = 0; drawn < count && sources.length > 0; ) {
      const source = sources.shift();
      const { value } = await source.next();
      if (!value) continue;
      cases.push(value);
      sources.push(source);
      drawn++;
    }
  }
  return cases;
}

/** Packs cases into as few repositories as it can, such that no case edits a file that another one needs. */
export function batchesOf(cases) {
  const batches = [];
  for (const each of cases) {
    const [reads, writes] = [Object.keys(each.files), Object.keys(each.changes)];
    let batch = batches.find(({ scanner, read, written }) => {
      return scanner === each.scanner && !writes.some((it) => read.has(it)) && !reads.some((it) => written.has(it));
    });
    if (!batch) {
      batch = { scanner: each.scanner, cases: [], read: new Set(), written: new Set() };
      batches.push(batch);
    }
    batch.cases.push(each);
    for (const path of reads) batch.read.add(path);
    for (const path of writes) batch.written.add(path);
  }
  return batches;
}
