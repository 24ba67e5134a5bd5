import { userInfo } from "node:os";
import { DAY_HELP, type Day, dayOf, parseDay, whyNotDay } from "../model/day.ts";
import type { Author } from "../model/decision.ts";
import { refuse } from "../model/problem.ts";
import { Checkout } from "../source/checkout.ts";
import { git, headCommit } from "../source/git.ts";
import { findRoot } from "../source/root.ts";
import type { Occasion } from "../triage/decide.ts";

export interface WorkspaceOptions {
  /** Where relative arguments start. The process's own folder by default. */
  cwd?: string;
  /** The top of the repository. Found from `cwd` by default. */
  root?: string;
  /** YYYY-MM-DD. Today in UTC by default. */
  today?: string;
  /** Told what is going on during long work. */
  progress?: (status: string) => void;
}

/** Where and when a command runs. */
export interface Workspace {
  cwd: string;
  /** Absolute, as the system writes it. */
  root: string;
  checkout: Checkout;
  today: Day;
  progress(status: string): void;
}

/** Reads a date that the user gave. `name` is the flag or input. */
export function dayFrom(text: string, name: string): Day {
  return parseDay(text) ?? refuse("invalid-date", `${name} is "${text}", ${whyNotDay(text)}`, DAY_HELP);
}

export function openWorkspace({
  cwd = process.cwd(),
  root: given,
  today,
  progress = () => {},
}: WorkspaceOptions = {}): Workspace {
  const root = findRoot(cwd, given);
  return {
    cwd,
    root,
    checkout: new Checkout(root),
    today: today === undefined ? dayOf(new Date()) : dayFrom(today, "--today"),
    progress,
  };
}

function authorOf(root: string, claimed: string | undefined): Author {
  if (claimed?.trim()) return { name: claimed.trim(), source: "claimed" };
  const name = git(root, ["config", "user.name"])?.trim() || process.env.GIT_AUTHOR_NAME;
  if (name) return { name, source: "git" };
  try {
    return { name: userInfo().username, source: "claimed" };
  } catch {
    return { name: "unknown", source: "claimed" };
  }
}

/** Who is deciding here and now. `by` is a name given on the command line. */
export function occasionOf({ root, today }: Workspace, by?: string): Occasion {
  return { by: authorOf(root, by), at: today + new Date().toISOString().slice(10), commit: headCommit(root) };
}
