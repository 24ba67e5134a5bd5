import * as z from "zod/mini";
import { GROUNDS } from "../model/decision.ts";
import { refuse } from "../model/problem.ts";
import { PULL_FINDINGS_VERSION, type PullFindings } from "../model/pull-findings.ts";
import { anchorSchema, hex, name, natural, recordedSchema, storedDay } from "./records.ts";
import { isMapping } from "./validation.ts";

const text = z.string();
const commit = z.string().check(z.regex(/^[0-9a-f]{40,64}$/));
const span = z.object({ line: natural, endLine: natural, column: z.nullable(natural), endColumn: z.nullable(natural) });

const entrySchema = z.object({
  finding: recordedSchema,
  toolName: text,
  span: z.nullable(span),
  steps: z.array(z.object({ path: name, span, note: text })),
  message: text,
  help: text,
  helpUri: z.nullable(text),
  state: z.enum(["open", "suppressed", "resurfaced"]),
  blocking: z.boolean(),
  nonBlockingBecause: z.nullable(
    z.enum(["below-threshold", "low-confidence", "baseline", "scanner-upgraded", "pre-existing"]),
  ),
  concerned: z.boolean(),
  suppression: z.nullable(text),
  lapse: z.nullable(text),
  notes: z.array(text),
  explanation: z.array(z.object({ lead: text, items: z.array(text) })),
  verdicts: z.object({ fp: natural, all: natural }),
  spot: z.nullable(z.object({ path: name, line: natural })),
  anchor: anchorSchema,
  pin: z.object({ version: z.nullable(name), rule: z.record(text, hex) }),
  stale: z.boolean(),
  inManifest: z.boolean(),
  resurfacedFrom: z.nullable(text),
  formerly: z.optional(z.array(hex)),
  dismissals: z.array(
    z.object({
      id: z.string().check(z.regex(/^D-[0-9a-f]{12}$/)),
      reason: text,
      as: z.enum(GROUNDS),
      via: z.enum(["dismiss", "feedback", "import"]),
      reviewBy: z.nullable(storedDay),
    }),
  ),
});

const proposalSchema = z.object({
  digest: hex,
  kind: z.enum(["exception", "decision", "marker", "scanner-comment", "ignore-line", "baseline", "setting"]),
  origin: z.object({ file: text, line: z.nullable(natural) }),
  what: text,
  acceptedBy: z.nullable(text),
});

const findingsSchema = z.object({
  pull: natural,
  head: commit,
  commit,
  root: text,
  job: z.nullable(text),
  gate: z.enum(["pass", "fail", "error"]),
  reason: text,
  ledger: z.nullable(commit),
  tools: z.array(text),
  others: z.array(text),
  secrets: z.array(z.object({ path: name, span })),
  problems: z.array(text),
  proposals: z.array(proposalSchema),
  entries: z.array(entrySchema),
});

/** Reads the `pullRequest` part of a findings file, which nobody vouches for. */
export function parseFindings(text: string): PullFindings {
  const invalid = (why: string) =>
    refuse("invalid-findings", `the check's findings file ${why}`, "run the check again with `/rerun`");
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    invalid("is not JSON");
  }
  const stored = isMapping(json) ? json.pullRequest : undefined;
  if (!isMapping(stored)) return invalid("is not about a pull request");
  if (stored.version !== PULL_FINDINGS_VERSION) {
    refuse(
      "unknown-version",
      "the check's findings file has a format that this release does not know",
      "use one release of reprieve in all its workflows",
    );
  }
  const parsed = findingsSchema.safeParse(stored);
  return parsed.success ? parsed.data : invalid(`has a bad ${parsed.error.issues[0]?.path.join(".")}`);
}
