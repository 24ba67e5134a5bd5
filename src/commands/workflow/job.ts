import { type Trigger, triggerOf } from "../../github/event.ts";
import { type Environment, type Site, siteOf } from "../../github/site.ts";

/** The workflow job that the Action runs in. */
export interface Job {
  trigger: Trigger;
  /** Undefined without a token. */
  site: Site | undefined;
  env: Environment;
}

export function jobOf(env: Environment, token: string): Job {
  return { trigger: triggerOf(env), site: siteOf(env, token), env };
}

/** Whether its check is the same as the command line's. */
export function isPlain({ site, trigger }: Job): boolean {
  return !site && trigger.kind !== "pull-request" && trigger.kind !== "merge-group";
}

/** Whether its event is one that comes after a check: a comment, or a finished run. */
export function followsUp({ trigger }: Job): boolean {
  return trigger.kind === "comment" || trigger.kind === "workflow-run" || trigger.kind === "irrelevant";
}
