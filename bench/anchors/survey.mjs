// Scans the whole corpus once, to learn where there are findings to build cases on.
import { compiles, withImports } from "./compiler.mjs";
import { corpus } from "./corpus.mjs";
import { findingsOf, scan } from "./scanners.mjs";

/** With its imports. Slither's time grows faster than the code that it is given. */
const MOST_COMPILED_LINES = 2000;

async function surveySlither(all) {
  const packages = new Map();
  for (const path of Object.keys(all)) {
    const needed = withImports([path], all);
    if (Object.values(needed).join("").split("\n").length > MOST_COMPILED_LINES || !(await compiles(needed))) continue;
    const [name] = path.split("/");
    packages.set(name, { ...packages.get(name), ...needed });
  }
  const findings = [];
  for (const files of packages.values()) findings.push(...findingsOf(await scan("slither", files)));
  return findings;
}

export async function survey(language, scanner) {
  const files = await corpus(language);
  const findings = scanner === "slither" ? await surveySlither(files) : findingsOf(await scan(scanner, files));
  return { files, findings };
}
