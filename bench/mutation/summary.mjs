const CAUGHT = ["Killed", "Timeout"];
const MISSED = ["Survived", "NoCoverage"];

const brief = (code) => code.replace(/\s+/g, " ").slice(0, 70);

function describe(path, lines, { location: { start, end }, replacement, status }) {
  const original = lines[start.line - 1].slice(start.column - 1, start.line === end.line ? end.column - 1 : undefined);
  return `${path}:${start.line}: ${brief(original)}  =>  ${brief(replacement)}${status === "NoCoverage" ? "  (not reached)" : ""}`;
}

/** Each mutant that no test caught, and then the totals, from Stryker's JSON report. */
export function summarise({ files }) {
  const missed = Object.entries(files).flatMap(([path, { source, mutants }]) =>
    mutants
      .filter(({ status }) => MISSED.includes(status))
      .sort((a, b) => a.location.start.line - b.location.start.line)
      .map((mutant) => describe(path, source.split("\n"), mutant)),
  );
  const statuses = Object.values(files).flatMap(({ mutants }) => mutants.map(({ status }) => status));
  const caught = statuses.filter((status) => CAUGHT.includes(status)).length;
  const run = caught + missed.length;
  const share = ((100 * caught) / run).toFixed(1);
  return [...missed, `${caught} of ${run} mutants caught (${share}%); ${statuses.length - run} left out`].join("\n");
}
