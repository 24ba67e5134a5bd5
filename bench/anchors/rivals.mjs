// The two usual ways to remember a dismissal. Each gives a finding a fingerprint, and hides the ones that it has seen.

/** As GitHub's primaryLocationLineHash: 100 characters from the line's start, less spaces and tabs, and a count. */
function lineHash({ rule, path, region }, files) {
  const lines = files[path].replace(/[ \t\r]/g, "").split("\n");
  const windows = lines.slice(0, region.startLine).map((_, at) =>
    lines
      .slice(at, at + 101)
      .join("\n")
      .slice(0, 100),
  );
  const window = windows.at(-1);
  return [rule, path, window, windows.filter((each) => each === window).length].join();
}

export const RIVALS = {
  "path:line": ({ rule, path, region }) => [rule, path, region.startLine].join(),
  "line hash": lineHash,
};
