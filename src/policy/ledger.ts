import * as z from "zod/mini";
import type { Decision } from "../model/decision.ts";
import { LEDGER_BRANCH, type Policy } from "../model/policy.ts";
import { attempt, messageOf, type Problem, warning } from "../model/problem.ts";
import type { Tree } from "../model/source.ts";
import type { Verdict } from "../model/verdict.ts";
import { fromStored, toStored, voidingRevocation } from "./decisions.ts";
import { hex, instant, name, natural, unknownVersion } from "./records.ts";
import { fromStoredVerdict, serialiseVerdict, toStoredVerdict, verdictSchema } from "./verdicts.ts";

/** What the commands in one pull request comment decided. */
export interface LedgerRecord {
  /** Null for a damaged record whose path does not say. */
  pull: number | null;
  /** The root's place in the repository: empty, or ending in a slash. */
  root: string;
  /** The pull request's commit that was decided on. */
  head: string | null;
  /** The comment's address. */
  comment: string;
  by: string;
  at: string;
  decisions: Decision[];
  verdicts: Verdict[];
  acceptances: { digest: string; what: string }[];
  /** Kept so that a later run can post it, if this one stops first. */
  reply: string;
}

export interface Ledger {
  /** Null when there is no ledger. */
  commit: string | null;
  records: ReadonlyMap<string, LedgerRecord>;
  problems: readonly Problem[];
}

export const NO_LEDGER: Ledger = { commit: null, records: new Map(), problems: [] };

const FOLDER = "pulls";

const recordSchema = z.strictObject({
  version: z.literal(1),
  pull: natural,
  root: z.string(),
  head: hex,
  comment: z.string(),
  by: name,
  at: instant,
  decisions: z.array(z.unknown()),
  verdicts: z.array(verdictSchema),
  acceptances: z.array(z.strictObject({ digest: hex, what: z.string() })),
  reply: z.string(),
});

/** Named after its comment, so that a comment is recorded once however often it is delivered. */
export function recordPath(pull: number, comment: number, inThread: boolean): string {
  return `${FOLDER}/${pull}/${inThread ? "reply" : "comment"}-${comment}.json`;
}

export function serialiseRecord(record: LedgerRecord): string {
  const stored = {
    ...record,
    decisions: record.decisions.map(toStored),
    verdicts: record.verdicts.map(toStoredVerdict),
  };
  return `${JSON.stringify({ version: 1, ...stored }, null, 2)}\n`;
}

/** The record, or why it is not one. */
function parseRecord(text: string, file: string): LedgerRecord | string {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (thrown) {
    return messageOf(thrown);
  }
  const unknown = unknownVersion(json, { file, line: null });
  if (unknown) return `it ${unknown.message}`;
  const parsed = recordSchema.safeParse(json);
  if (!parsed.success) return `${parsed.error.issues[0]?.path.join(".") || "its form"} is not valid`;
  const { version: _version, ...stored } = parsed.data;
  const faults: Problem[] = [];
  const decisions = stored.decisions.flatMap((each) => fromStored(each, { file, lineOf: () => null }, faults) ?? []);
  if (faults[0]) return `a decision in it ${faults[0].message}`;
  return { ...stored, decisions, verdicts: stored.verdicts.map(fromStoredVerdict) };
}

/** The records for one root. A bad one is a warning, and ends every dismissal that it names. */
export function loadLedger(tree: Tree, commit: string, root: string): Ledger {
  const records = new Map<string, LedgerRecord>();
  const problems: Problem[] = [];
  for (const path of tree.list(FOLDER)) {
    const file = `${LEDGER_BRANCH}:${path}`;
    const text = attempt([], () => tree.read(path)) ?? "";
    const record = parseRecord(text, file);
    if (typeof record !== "string") {
      if (record.root === root) records.set(path, record);
      continue;
    }
    problems.push(
      warning(
        "invalid-record",
        `the ledger record ${path} hides nothing: ${record}`,
        "upgrade reprieve, or decide again",
      ),
    );
    const pull = Number(/^\w+\/(\d{1,9})\//.exec(path)?.[1]) || null;
    const nothing = { head: null, comment: "", by: "", at: "", verdicts: [], acceptances: [], reply: "" };
    records.set(path, { ...nothing, pull, root, decisions: voidingRevocation(text, file) });
  }
  return { commit, records, problems };
}

/** The decisions and verdicts in these records that the policy does not hold yet. */
export function newTo(policy: Policy, records: readonly LedgerRecord[]): Pick<LedgerRecord, "decisions" | "verdicts"> {
  if (records.length === 0) return { decisions: [], verdicts: [] };
  const ids = new Set(policy.decisions.map(({ id }) => id));
  const lines = new Set(policy.verdicts.map(serialiseVerdict));
  return {
    decisions: records.flatMap((record) => record.decisions).filter(({ id }) => !ids.has(id)),
    verdicts: records.flatMap((record) => record.verdicts).filter((verdict) => !lines.has(serialiseVerdict(verdict))),
  };
}

export function withRecords(policy: Policy, records: readonly LedgerRecord[]): Policy {
  const { decisions, verdicts } = newTo(policy, records);
  return { ...policy, decisions: [...policy.decisions, ...decisions], verdicts: [...policy.verdicts, ...verdicts] };
}
