// Edits after which a dismissed finding must stay hidden. Each kind lists the ways to make it at a site, as
// `{ after: { path: text or null } }`, or as a function that gives one.
import { posix } from "node:path";
import { apart, insert, replace, within } from "./code.mjs";

/** Outside a function the review covers 3 lines of code either side. */
const REACH = 3;

/** Functions that the reviewed code does not hold, name or cite. */
function unrelatedFunctions({ code, fn, region, finding }) {
  const cited = finding.cited.filter((at) => at.path === code.path).map((at) => code.lines(at.from, at.to));
  const named = code.all("constant").filter((constant) => code.mentions(fn ?? region, constant.name));
  return code.all("function").filter((other) => {
    if (![fn ?? region, ...cited, ...named].every((range) => apart(other, range))) return false;
    if (!fn && code.codeLinesBetween(other, region) <= REACH) return false;
    return other.name && !code.mentions(fn ?? region, other.name);
  });
}

function banner({ language }) {
  return insert(0, `${language.comment} Reviewed for the next release.\n${language.comment}\n\n`);
}

function linesAbove(site) {
  const { code } = site;
  const above = unrelatedFunctions(site).filter((other) => other.end < site.at && code.ownLines(other));
  return [
    site.edit(banner(code)),
    ...above.map((other) => site.edit(code.above(other, `${code.language.definition}\n`))),
    ...above.map((other) => site.edit(replace(code.ownLines(other), ""))),
  ];
}

function unrelatedFunctionChanges(site) {
  const { code } = site;
  return unrelatedFunctions(site)
    .flatMap((other) => code.firstStatement(other) ?? [])
    .map((first) => site.edit(code.above(first, code.language.statement)));
}

function functionMoves(site) {
  const { code, fn } = site;
  const lines = fn?.name && code.ownLines(fn);
  if (!lines) return [];
  return code
    .all("function")
    .filter((other) => other !== fn && other.owner === fn.owner && other.name && other.name !== fn.name)
    .filter((other) => code.ownLines(other) && code.indentAt(other.start) === code.indentAt(fn.start))
    .map((other) => code.ownLines(other)[other.start < fn.start ? "start" : "end"])
    .map((at) => site.edit(replace(lines, ""), insert(at, `\n${site.marked(lines)}\n`)));
}

/** Solidity stays in its folder, so that its imports still resolve. */
export function otherPaths(path) {
  const { dir, name, ext } = posix.parse(path);
  return [`${dir}/${name}V2${ext}`, ...(ext === ".sol" ? [] : [`${dir}/moved/${name}${ext}`])];
}

function fileRenamed(site) {
  return otherPaths(site.path).flatMap((path) =>
    [[], [banner(site.code)]].map((splices) => ({ after: { [site.path]: null, [path]: site.text(splices) } })),
  );
}

function reindented(site) {
  const { code } = site;
  const indents = code.starts
    .filter((start) => !code.literals.some((literal) => literal.start < start && start <= literal.end))
    .map((start) => ({ start, end: start + code.indentAt(start).length }));
  const styles = [(indent) => indent + indent, (indent) => indent.replaceAll("\t", "    ").replaceAll(" ", "\t")];
  return styles.map((style) => () => site.edit(...indents.map((range) => replace(range, style(code.slice(range))))));
}

function crlf(site) {
  return [{ after: { [site.path]: site.text().replaceAll("\n", "\r\n") } }];
}

/** A mark would change what the formatter does, so the finding is told by its place among those of its rule. */
function formatted({ code, path }, pick) {
  const { format } = code.language;
  return format ? [async () => ({ byOrder: true, after: { [path]: await format(code.text, path, pick) } })] : [];
}

function commentChanges(site) {
  const { code, fn, statement } = site;
  const { comment } = code.language;
  const line = site.finding.line;
  const near = fn ?? code.lines(Math.max(1, line - REACH), line);
  const directive = /slither-|solidity|nosemgrep|@inheritdoc|SPDX/;
  const comments = code.comments.filter((each) => within(each, near) && !directive.test(code.slice(each)));
  const docstrings = code.all("docstring", near).filter((each) => /^\w?("""|''')/.test(code.slice(each)));
  const edits = [
    ...comments.map((each) => insert(each.start + /^[#/*]+/.exec(code.slice(each))[0].length, " Note: it's (nearly")),
    ...comments.filter((each) => code.ownLines(each)).map((each) => replace(code.ownLines(each), "")),
    ...docstrings.map((each) => insert(each.end - 3, " Reviewed.\n")),
  ];
  if (statement && code.ownLines(statement)) {
    edits.push(code.above(statement, `${comment} Checked: "safe" here.`));
    edits.push(insert(code.ownLines(statement).end - 1, `  ${comment} checked`));
  }
  const first = fn && code.firstStatement(fn);
  const opensBody = first && code.bare.slice(fn.start, first.start).match(/^\s*(async )?(def|class) /gm)?.length === 1;
  if (opensBody && code.all("docstring", fn).length === 0) edits.push(code.above(first, '"""Does the work."""'));
  return edits.map((splice) => site.edit(splice));
}

function sameRuleElsewhere(site) {
  const copy = site.renamedFunction("");
  if (!copy) return [];
  const lines = site.code.ownLines(site.fn);
  return [lines.start, lines.end].map((at) => ({ ...site.edit(insert(at, `\n${copy}\n`)), addsFinding: true }));
}

/** Every line that Slither's message cites moves, and by different amounts. */
async function slitherShifts(site, _, open) {
  const after = {};
  for (const path of new Set([site.path, ...site.finding.cited.map((at) => at.path)])) {
    const code = await open(path);
    const statements = code.all("statement").filter((node) => code.ownLines(node));
    const splices = [banner(code), ...statements.map((node) => insert(code.lineStart(node.start), "\n"))];
    after[path] = path === site.path ? site.text(splices) : code.spliced(splices);
  }
  return site.finding.cited.length > 1 ? [{ after }] : [];
}

export const HARMLESS = {
  "lines added or removed above": linesAbove,
  "an unrelated function changes": unrelatedFunctionChanges,
  "the function moves in its file": functionMoves,
  "the file is renamed": fileRenamed,
  "re-indenting": reindented,
  "LF to CRLF": crlf,
  "a formatter at another width": formatted,
  "a comment or docstring changes": commentChanges,
  "the same rule fires elsewhere": sameRuleElsewhere,
  "Slither's message and fingerprint shift": slitherShifts,
};
