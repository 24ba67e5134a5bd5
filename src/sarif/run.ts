import type { Finding } from "../model/finding.ts";
import type { Scan } from "../model/scan.ts";
import type { Secrets } from "../model/secrets.ts";
import type { Source } from "../model/source.ts";
import { type Tool, toolKey } from "../model/tool.ts";
import type { Dialect } from "./dialects/dialect.ts";
import { dialectOf } from "./dialects/index.ts";
import { type Json, list, object, text, whole } from "./json.ts";
import { fixOf, messageOf } from "./message.ts";
import { RegionReader } from "./region.ts";
import { ResultSeverities } from "./result-severity.ts";
import { RuleTable } from "./rules.ts";
import { findScanRoot, type Sample, type ScanRoot } from "./scan-root.ts";
import { scannerSuppression } from "./scanner-suppressions.ts";
import { secretsOf } from "./secret-values.ts";
import { statedConfidence } from "./severity.ts";
import { contradicts, snippetOf } from "./snippet.ts";
import { statusOf } from "./status.ts";
import { citedSteps, flowSteps, type Places } from "./steps.ts";
import { type ScannedPath, UriReader } from "./uri.ts";

/** What the user has said about a SARIF file. */
export interface ScanOptions {
  file: string;
  name: string | null;
  root: string | null;
  full: boolean;
}

/** One run, and where each of its findings stands in it. */
export interface ReadRun {
  json: Json;
  scan: Scan;
  findings: Finding[];
  /** For each finding, the index of its result. A result's findings are adjacent, in the order of its locations. */
  resultIndices: number[];
  rivalRoots: string[];
  /** Why its lack of findings proves nothing. */
  doubt: string | null;
}

const NOT_PROBLEMS = new Set(["pass", "notApplicable", "informational"]);
const NONE: readonly never[] = Object.freeze([]);

function isProblem(result: Json): boolean {
  return !NOT_PROBLEMS.has(result.kind as string) && result.baselineState !== "absent";
}

function toolOf(run: Json): Tool {
  const driver = object(object(run.tool).driver);
  const name = text(driver.name) ?? "unknown";
  const version = text(driver.semanticVersion) ?? text(driver.version) ?? null;
  return { name, key: toolKey(name), version };
}

/** Findings come back without ids and unmasked; the secrets that they name are added to `secrets`. */
export function readRun(json: Json, options: ScanOptions, source: Source, secrets: Secrets): ReadRun {
  const reader = new RunReader(json, options.root, source, secrets);
  const findings: Finding[] = [];
  const resultIndices: number[] = [];
  reader.results.forEach((result, index) => {
    if (!isProblem(result)) return;
    for (const location of reader.locationsOf(result)) {
      findings.push(reader.finding(result, object(location)));
      resultIndices.push(index);
    }
  });
  const { dialect, root } = reader;
  const status = statusOf(json);
  const doubt = reader.results.length === 0 && status.status !== "failed" ? (dialect.emptyRunDoubt ?? null) : null;
  const scan: Scan = {
    file: options.file,
    name: options.name,
    tool: reader.tool,
    ...status,
    full: options.full && status.status === "complete" && doubt === null && root.rivals.length === 0,
    root: root.folder,
    rules: reader.rules.all(),
    listsOnlyFiredRules: dialect.listsOnlyFiredRules ?? false,
    artifacts: reader.uris.artifacts().map(root.resolve),
    findings: findings.length,
  };
  return { json, scan, findings, resultIndices, rivalRoots: root.rivals, doubt };
}

class RunReader {
  readonly tool: Tool;
  readonly dialect: Dialect;
  readonly results: readonly Json[];
  readonly rules: RuleTable;
  readonly uris: UriReader;
  readonly root: ScanRoot;
  readonly #run: Json;
  readonly #source: Source;
  readonly #secrets: Secrets;
  readonly #severities: ResultSeverities;
  readonly #regions: RegionReader;
  readonly #places: Places;

  constructor(run: Json, givenRoot: string | null, source: Source, secrets: Secrets) {
    const tool = toolOf(run);
    this.dialect = dialectOf(tool.key);
    this.tool = this.dialect.fillerVersion?.test(tool.version ?? "") ? { ...tool, version: null } : tool;
    this.results = list(run.results) as readonly Json[];
    this.rules = new RuleTable(run, this.dialect);
    this.uris = new UriReader(run, this.dialect.rawPaths ?? false);
    this.#run = run;
    this.#source = source;
    this.#secrets = secrets;
    this.#severities = new ResultSeverities(run, this.rules, this.dialect);
    this.#regions = new RegionReader(run, this.dialect);
    this.root = findScanRoot(this.#samples(), source, givenRoot);
    this.#places = {
      read: (location) => this.uris.read(location),
      resolve: this.root.resolve,
      spanOf: (region, path) => this.#regions.spanOf(region, source.file(path)),
    };
  }

  /** One location for each finding of a result; it may be undefined. */
  locationsOf(result: Json): readonly unknown[] {
    const locations = list(result.locations);
    return locations.length === 1 || (this.dialect.findingPerLocation && locations.length > 0)
      ? locations
      : [locations[0]];
  }

  /** The first region of each file, whatever the order of the results. */
  #samples(): Sample[] {
    const regions = new Map<ScannedPath, Json>();
    for (const result of this.results) {
      for (const location of this.locationsOf(result)) {
        const physical = object(object(location).physicalLocation);
        const scanned = this.uris.read(physical.artifactLocation);
        if (!scanned) continue;
        const [known, region] = [regions.get(scanned), object(physical.region)];
        if (!known || (whole(region.startLine, 1) ?? 0) < (whole(known.startLine, 1) ?? 0))
          regions.set(scanned, region);
      }
    }
    return [...regions].map(([scanned, region]) => ({
      scanned,
      agrees: (path) => {
        const file = this.#source.file(path);
        const span = this.#regions.spanOf(region, file);
        return !file || !span || !contradicts(file, span, snippetOf(region));
      },
    }));
  }

  finding(result: Json, location: Json): Finding {
    const { dialect } = this;
    const entry = this.rules.entryFor(result);
    const physical = object(location.physicalLocation);
    const region = object(physical.region);
    const scanned = this.uris.read(physical.artifactLocation);
    const path = scanned && this.root.resolve(scanned);
    const file = path === null ? undefined : this.#source.file(path);
    const span = this.#regions.spanOf(region, file);
    const message = messageOf(result, entry);
    const dependency = dialect.dependency?.(message, location);
    const finding: Finding = {
      id: "",
      tool: this.tool,
      rule: entry.rule,
      path,
      span,
      column: whole(region.startColumn, 1) ?? null,
      message,
      snippet: snippetOf(region),
      detail: dependency ?? dialect.detail?.(message) ?? (span ? "" : placeWithoutLine(location, region)),
      subject: dependency !== undefined ? "dependency" : dialect.elementRegions ? "element" : "code",
      steps:
        result.codeFlows || dialect.citations
          ? [
              ...flowSteps(result, this.#run, this.#places),
              ...citedSteps(dialect.citations?.(message) ?? [], scanned, span, this.#places),
            ]
          : NONE,
      fix: result.fixes ? fixOf(result) : null,
      severity: this.#severities.of(result, entry),
      overriddenFrom: null,
      confidence: statedConfidence(object(result.properties)) ?? entry.rule.confidence,
      scannerSuppressions: result.suppressions ? list(result.suppressions).map(scannerSuppression) : NONE,
      scannerReference: dialect.reference?.(result) ?? null,
      stale: false,
    };
    if (file && span && dependency === undefined) {
      finding.stale = contradicts(file, span, finding.snippet) || (dialect.contradicts?.(finding, file) ?? false);
    }
    // An advisory about hard-coded credentials in a package is no secret of this repository.
    if (entry.rule.secret && dependency === undefined) {
      for (const value of secretsOf(finding, file, dialect)) this.#secrets.add(value, path);
    }
    return finding;
  }
}

/** What tells findings apart when there is no line to show. */
function placeWithoutLine(location: Json, region: Json): string {
  const logical = object(list(location.logicalLocations)[0]);
  return (
    text(logical.fullyQualifiedName) ??
    text(logical.name) ??
    String(whole(region.byteOffset ?? region.charOffset, 0) ?? "")
  );
}
