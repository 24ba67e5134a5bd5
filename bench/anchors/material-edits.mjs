// Edits after which the marked finding must be visible. They have the form of those in harmless-edits.mjs, and may
// give a `before` to be dismissed in place of the package's own text.
import { apart, insert, replace, within } from "./code.mjs";
import { otherPaths } from "./harmless-edits.mjs";
import { MARK, ORIGINAL } from "./site.mjs";

function mutated(site, ranges) {
  return ranges.flatMap((range) => site.code.mutations(range)).map((splice) => () => site.edit(splice));
}

function nearLineChanges(site) {
  const { code, fn, flagged } = site;
  const near = code.all("statement", fn).filter((node) => {
    const gap = code.codeLinesBetween(node, flagged);
    const span = code.lineOf(node.end) - code.lineOf(node.start);
    return node.simple && gap >= 0 && gap + span < 3 && (fn || code.all("function", node).length === 0);
  });
  return mutated(site, near);
}

function conditionChanges(site) {
  const { code, flagged } = site;
  return code
    .all("condition")
    .filter((test) => within(flagged, { start: test.end, end: test.scopeEnd }))
    .map((test) => site.edit(replace(test, code.language.negate(code.slice(test)))));
}

function headerChanges(site) {
  const { code, fn } = site;
  const first = fn && code.firstStatement(fn);
  if (!first) return [];
  const header = { start: fn.start, end: first.start };
  const parameters = code.all("parameter", header);
  const splices = code.all("decorator", header).map((each) => replace(code.ownLines(each) ?? each, ""));
  if (parameters.length > 0) splices.push(...code.language.parameters.map((it) => insert(parameters.at(-1).start, it)));
  if (parameters.length > 1) splices.push(replace({ start: parameters[0].start, end: parameters[1].start }, ""));
  if (code.language.decorator && code.ownLines(fn)) splices.push(code.above(fn, code.language.decorator));
  const visibility = /\b(external|public|internal|private)\b/.exec(code.bare.slice(header.start, header.end));
  if (code.path.endsWith(".sol") && visibility && code.ownLines(fn)) {
    const use = insert(header.start + visibility.index, "audited ");
    const definition = insert(code.ownLines(fn).end, "modifier audited() { _; }\n");
    return [site.edit(use, definition), ...splices.map((splice) => site.edit(splice))];
  }
  return splices.map((splice) => site.edit(splice));
}

function guardDeleted(site) {
  const { code, fn, flagged } = site;
  if (!fn) return [];
  return code
    .all("statement", fn)
    .filter((node) => node.guard && node.end < flagged.start && code.codeLinesBetween(node, flagged) > 3)
    .flatMap((node) => code.ownLines(node) ?? [])
    .map((lines) => site.edit(replace(lines, "")));
}

function isShadowed({ code, fn }, name) {
  return code.all("binding", fn).some((binding) => binding.name === name);
}

function bodyChanges(site, functions) {
  const { code } = site;
  return functions.flatMap((each) => {
    const first = each !== site.fn && code.firstStatement(each);
    if (!first) return [];
    const statements = code.all("statement", { start: first.start, end: each.end }).filter((node) => node.simple);
    return [site.edit(code.above(first, code.language.statement)), ...mutated(site, statements.slice(0, 1))];
  });
}

function usedFunctionChanges(site) {
  const { code, fn } = site;
  if (!fn) return [];
  const calls = code.all("call", fn).filter((call) => !isShadowed(site, call.name));
  const isCalled = (each) =>
    calls.some((call) => call.name === each.name && each.owner === (call.self ? fn.owner : ""));
  return bodyChanges(site, code.all("function").filter(isCalled));
}

function usedConstantChanges(site) {
  const { code, fn } = site;
  if (!fn) return [];
  const names = code.all("name", fn).map((node) => node.name);
  const used = code.all("constant").filter((each) => {
    const inScope = each.owner === "" || each.owner === fn.owner;
    return inScope && apart(each, fn) && names.includes(each.name) && !isShadowed(site, each.name);
  });
  return mutated(site, used);
}

function usedModifierChanges(site) {
  const { code, fn } = site;
  if (!fn) return [];
  const names = code.all("decorator", fn).map((node) => node.name);
  return bodyChanges(
    site,
    code.all("function").filter((each) => each.modifier && names.includes(each.name)),
  );
}

async function stepChanges(site, _, open) {
  const edits = [];
  for (const { path, from, to } of site.finding.cited.filter((at) => at.path !== site.path)) {
    const code = await open(path);
    const lines = code.lines(from, to);
    const step = code.nodes.find((node) => node.simple && within(node, lines));
    const callee = code.all("function", lines).length === 1 && step && code.ownLines(step);
    const splices = [
      ...(step ? code.mutations(step) : []),
      ...(callee ? [code.above(step, code.language.statement)] : []),
    ];
    edits.push(...splices.map((splice) => ({ after: { [site.path]: site.text(), [path]: code.spliced([splice]) } })));
  }
  return edits;
}

function copiedToFunction(site) {
  const copy = site.renamedFunction(MARK);
  if (!copy) return [];
  const lines = site.code.ownLines(site.fn);
  return [lines.start, lines.end].map((at) => ({
    after: { [site.path]: site.text([insert(at, `\n${copy}\n`)], ORIGINAL) },
  }));
}

function copiedToFile(site) {
  return otherPaths(site.path).map((path) => ({
    after: { [site.path]: site.text([], ORIGINAL), [path]: site.text() },
  }));
}

function lineInOtherFunction(site) {
  const { code, fn, statement } = site;
  const lines = fn && statement?.simple && statement.start > fn.start && code.ownLines(statement);
  if (!lines) return [];
  const hosts = code.all("function").filter((other) => other !== fn && code.firstStatement(other));
  const edits = hosts.slice(0, 3).map((other) => {
    return site.edit(replace(lines, ""), code.above(code.firstStatement(other), site.marked(lines).trim()));
  });
  const successor = site.renamedFunction(MARK);
  return successor ? [...edits, site.edit(replace(code.ownLines(fn), successor))] : edits;
}

/** The twin is a second copy of the statement, or of its whole function. Either copy is the one dismissed. */
function twinRemains(site) {
  const { code, fn, statement } = site;
  const twins = [statement?.simple && statement, fn].flatMap((node) => (node && code.ownLines(node)) || []);
  return twins
    .filter((lines) => lines.start <= site.at)
    .flatMap((lines) => [lines.start, lines.end].map((at) => site.edit(insert(at, code.slice(lines))).after))
    .map((before) => ({ before, after: { [site.path]: site.text() }, removesFinding: true }));
}

export const MATERIAL = {
  "the flagged code changes": (site) => mutated(site, [site.flagged]),
  "a line near it changes": nearLineChanges,
  "an enclosing condition changes": conditionChanges,
  "a modifier, decorator or parameter comes or goes": headerChanges,
  "a guard far above it is deleted": guardDeleted,
  "a function that it uses changes": usedFunctionChanges,
  "a constant that it uses changes": usedConstantChanges,
  "a modifier that it uses changes": usedModifierChanges,
  "a step in another file changes": stepChanges,
  "a copy in a new function": copiedToFunction,
  "a copy in a new file": copiedToFile,
  "the line leaves for another function": lineInOtherFunction,
  "the twin of a deleted line remains": twinRemains,
};
