import * as z from "zod/mini";
import { AUDIT_VERSION, type EarlierAudit } from "../model/audit.ts";

const known = {
  label: z.string(),
  id: z.string(),
  tool: z.string(),
  rule: z.string(),
  path: z.nullable(z.string()),
  line: z.nullable(z.int()),
  severity: z.int().check(z.gte(1), z.lte(10)),
  state: z.enum(["open", "suppressed", "resurfaced"]),
  trace: z.object({ tool: z.string(), rule: z.string(), symbol: z.string(), flagged: z.string() }),
};

/** Only what a comparison needs, so that the rest of the format can grow. */
const stored = z.object({
  version: z.literal(AUDIT_VERSION),
  findings: z.array(z.object({ ...known, excerpt: z.array(z.object({ text: z.string(), flagged: z.boolean() })) })),
  absent: z.array(
    z.object({
      ...known,
      audit: z.string(),
      code: z.array(z.string()),
      fixedIn: z.nullable(z.string()),
      basis: z.string(),
    }),
  ),
});

/** The audit in the folder `name`, or why its text cannot be used. */
export function parseAudit(text: string, name: string): EarlierAudit | string {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return "it is not valid JSON";
  }
  const parsed = stored.safeParse(json);
  if (!parsed.success) {
    const field = parsed.error.issues[0]?.path.join(".");
    if (field === "version") return "it is in a format that this release does not know";
    return `${field || "its content"} is missing or wrong`;
  }
  const findings = parsed.data.findings.map(({ excerpt, ...finding }) => ({
    ...finding,
    audit: name,
    code: excerpt.filter(({ flagged }) => flagged).map(({ text }) => text),
  }));
  return { name, findings, absent: parsed.data.absent };
}
