import { object, text } from "../json.ts";
import { GRYPE, OSV_SCANNER, SNYK_OPEN_SOURCE, TRIVY } from "./dependencies.ts";
import type { Dialect } from "./dialect.ts";
import { SEMGREP } from "./semgrep.ts";
import { SLITHER } from "./slither.ts";

const SECRET_SCANNER: Dialect = { secretScanner: true };

const GITLEAKS: Dialect = {
  secretScanner: true,
  snippetIsSecret: true,
  fillerVersion: /^v8\.0\.0$/,
  reference: (result) => text(object(result.partialFingerprints).commitSha),
};

/** By tool key. Scanners that follow the specification need no entry. */
const DIALECTS = new Map<string, Dialect>([
  ["semgrep", SEMGREP],
  ["slither", SLITHER],
  // Aderyn has two severities, and writes its High as `warning`.
  ["aderyn", { findingPerLocation: true, rawPaths: true, listsOnlyFiredRules: true, levels: { warning: 7, note: 3 } }],
  [
    "bandit",
    {
      byteColumns: true,
      listsOnlyFiredRules: true,
      quotedSecret: (message) => /hardcoded password: '(.+)'/s.exec(message)?.[1],
    },
  ],
  ["gitleaks", GITLEAKS],
  ["betterleaks", GITLEAKS],
  ["trufflehog", SECRET_SCANNER],
  ["detectsecrets", SECRET_SCANNER],
  ["ggshield", SECRET_SCANNER],
  ["kingfisher", SECRET_SCANNER],
  ["noseyparker", SECRET_SCANNER],
  ["secretlint", SECRET_SCANNER],
  ["trivy", TRIVY],
  ["grype", GRYPE],
  ["osvscanner", OSV_SCANNER],
  ["snykopensource", SNYK_OPEN_SOURCE],
  ["snykcontainer", SNYK_OPEN_SOURCE],
  ["snykcode", { fillerVersion: /^1\.0\.0$/ }],
]);

export function dialectOf(tool: string): Dialect {
  return DIALECTS.get(tool) ?? {};
}
