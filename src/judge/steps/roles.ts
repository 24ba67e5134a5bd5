import * as z from "zod/mini";
import { prose } from "../answer.ts";
import type { Court } from "../court.ts";
import type { Subject } from "../subject.ts";
import type { Trace } from "../trace.ts";

export const TRUSTED_ROLES = ["owner", "admin", "governance", "timelock", "multisig", "dao", "council"];
export const FLAGGED_ROLES = ["operator", "keeper", "guardian", "manager", "deployer"];

const INSTRUCTIONS = `Say whether the harm needs one of the project's privileged roles to act.
"role": that role, or "none" if anyone can cause it. The owner of a token, a position or an account is an ordinary user, \
and so is an attacker who gains a role through the flaw.
"conduct": "bad-faith" if the role has to abuse its power on purpose; "honest" if its ordinary, well-meant call sets off a bug.
"nothingElse": true only if the abuse of that role is the whole of the report.`;

/** Undefined unless the finding needs a trusted role to act in bad faith. */
export async function weighRoles(
  { models, repository, trustedRoles, flaggedRoles }: Court,
  subject: Subject,
  brief: string,
  trace: Trace,
): Promise<{ nothingElse: boolean; reasoning: string } | undefined> {
  const schema = z.object({
    explanation: prose(400),
    role: z.enum([...new Set(["none", ...trustedRoles, ...flaggedRoles, "other"])]),
    conduct: z.enum(["not-needed", "honest", "bad-faith"]),
    nothingElse: z.boolean(),
  });
  const task = { step: "roles", tier: "strong", instructions: INSTRUCTIONS, schema } as const;
  const answer = trace.take("roles", await models.ask(task, brief));
  if (!answer) return undefined;
  const { role, conduct, explanation, nothingElse } = answer;
  if (role === "none" || conduct !== "bad-faith") {
    trace.note("roles", `No role has to act in bad faith. ${explanation}`);
    return undefined;
  }
  if (!trustedRoles.includes(role)) {
    trace.note("roles", `No cap, since the role is not a trusted one. ${explanation}`);
    trace.flags.push(`It needs bad faith from a role that is not trusted${role === "other" ? "" : `: ${role}`}.`);
    return undefined;
  }
  const namesRole = (text: string) => text.toLowerCase().includes(role.toLowerCase());
  if (!namesRole(subject.text) && repository.find(namesRole, 1).length === 0) {
    trace.note(
      "roles",
      `No cap: the model blames the ${role} role, which neither the finding nor the repository names.`,
    );
    return undefined;
  }
  const reasoning = `It needs the trusted ${role} role to act in bad faith, which caps it at low. ${explanation}`;
  trace.note("roles", reasoning);
  return { nothingElse, reasoning };
}
