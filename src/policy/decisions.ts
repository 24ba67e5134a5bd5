import { dump } from "js-yaml";
import * as z from "zod/mini";
import { ANCHOR_VERSION } from "../model/anchor.ts";
import { type Decision, GROUNDS, type Revocation } from "../model/decision.ts";
import { DECISIONS_FOLDER } from "../model/policy.ts";
import { error, type Origin, type Problem } from "../model/problem.ts";
import type { Tree } from "../model/source.ts";
import {
  anchorSchema,
  authorSchema,
  hex,
  instant,
  name,
  recordedSchema,
  storedDay,
  unknownVersion,
} from "./records.ts";
import { isMapping, validate, type Whereabouts } from "./validation.ts";
import { type ReadYaml, readYamlFiles } from "./yaml-files.ts";

const dismissalId = z.string().check(z.regex(/^D-[0-9a-f]{12}$/));
const common = { version: z.literal(1), by: authorSchema, at: instant, commit: z.nullable(hex) };

const dismissalSchema = z.strictObject({
  ...common,
  kind: z.literal("dismissal"),
  id: dismissalId,
  finding: recordedSchema,
  as: z.enum(GROUNDS),
  reason: z.string().check(z.regex(/\S/)),
  via: z.enum(["dismiss", "feedback", "import"]),
  review_by: z.nullable(storedDay),
  pin: z.nullable(z.strictObject({ version: z.nullable(name), rule: z.record(z.string(), hex) })),
  replaces: z.array(dismissalId),
  anchor: anchorSchema,
});

const revocationSchema = z.strictObject({
  ...common,
  kind: z.literal("revocation"),
  id: z.string().check(z.regex(/^R-[0-9a-f]{12}$/)),
  reason: z.string(),
  revokes: z.array(dismissalId).check(z.minLength(1)),
});

export type StoredDecision = z.input<typeof dismissalSchema> | z.input<typeof revocationSchema>;

/** A decision as it is stored, in a file of its own or inside a ledger record. */
export function toStored(decision: Decision): StoredDecision {
  const { reason, by, at, commit } = decision;
  if (decision.kind === "revocation") {
    return { version: 1, kind: "revocation", id: decision.id, revokes: decision.revokes, reason, by, at, commit };
  }
  const { id, finding, as, via, reviewBy, pin, replaces, anchor } = decision;
  return {
    version: 1,
    kind: "dismissal",
    id,
    finding,
    as,
    reason,
    by,
    at,
    commit,
    via,
    review_by: reviewBy,
    pin,
    replaces,
    anchor,
  };
}

/** Undefined when it is not valid, with the reasons added to `problems`. */
export function fromStored(stored: unknown, where: Whereabouts, problems: Problem[]): Decision | undefined {
  const origin: Origin = { file: where.file, line: null };
  const unknown =
    unknownVersion(stored, origin) ??
    unknownVersion(isMapping(stored) ? stored.anchor : undefined, origin, ANCHOR_VERSION);
  if (unknown) {
    problems.push(unknown);
    return undefined;
  }
  const schema: z.ZodMiniType<StoredDecision> =
    isMapping(stored) && stored.kind === "revocation" ? revocationSchema : dismissalSchema;
  const faults: Problem[] = [];
  const valid = validate(schema, stored, where, faults, { typedByHand: false });
  if (!valid) {
    const help = "restore it from git, or delete it and decide again";
    problems.push(
      error(
        "invalid-decision",
        `is damaged and hides nothing: ${faults[0]?.message}`,
        help,
        faults[0] && { file: where.file, line: faults[0].line },
      ),
    );
    return undefined;
  }
  const { version: _version, ...fields } = valid;
  if (fields.kind === "revocation") return { ...fields, origin };
  const { review_by: reviewBy, ...rest } = fields;
  return { ...rest, reviewBy, origin };
}

export function decisionPath(decision: Decision): string {
  return `${DECISIONS_FOLDER}/${decision.id}.yml`;
}

export function serialiseDecision(decision: Decision): string {
  return dump(toStored(decision), { lineWidth: -1, flowLevel: 3, noRefs: true, skipInvalid: true });
}

/** A record that cannot be read may have been a revocation, so it ends every dismissal that it names. */
export function voidingRevocation(text: string, file: string): Revocation[] {
  const revokes = [...new Set(text.match(/D-[0-9a-f]{12}/g))];
  if (revokes.length === 0) return [];
  const by = { name: "reprieve", source: "claimed" } as const;
  const reason = `${file} names it and cannot be read`;
  return [
    {
      kind: "revocation",
      id: file,
      revokes,
      reason,
      by,
      at: new Date(0).toISOString(),
      commit: null,
      origin: { file, line: null },
    },
  ];
}

function decisionsIn({ file, text, yaml }: ReadYaml, problems: Problem[]): Decision[] {
  const stored = yaml?.documents.length === 1 ? yaml.documents[0] : yaml?.documents;
  const decision = yaml && fromStored(stored, { file, lineOf: (path) => yaml.lineOf([0, ...path]) }, problems);
  return decision ? [decision] : voidingRevocation(text, file);
}

export function loadDecisions(tree: Tree, files: readonly string[], problems: Problem[]): Decision[] {
  return Array.from(readYamlFiles(tree, files, problems, { typed: true }), (read) =>
    decisionsIn(read, problems),
  ).flat();
}
