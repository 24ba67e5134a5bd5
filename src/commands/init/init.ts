import { SETTINGS_FILE } from "../../model/policy.ts";
import { refuse } from "../../model/problem.ts";
import { storagePath } from "../../source/root.ts";
import { createFiles } from "../../source/write-file.ts";
import { prefixOf } from "../prefix.ts";
import type { Workspace } from "../workspace.ts";
import { type Inventory, takeInventory } from "./inventory.ts";
import { commandsWorkflow, forksWorkflow, gateWorkflow } from "./workflows.ts";

const WORKFLOWS = ".github/workflows";
/** No account can have this name, so nobody can publish an action under it. */
const NO_OWNER = "_OWNER_";

export interface InitRequest {
  /** What follows `uses:`. */
  action?: string;
  forks?: boolean;
}

export interface Plan {
  inventory: Inventory;
  action: string;
  /** The files to write, by path. */
  files: Map<string, string>;
  /** Those that exist already, and are left alone. */
  kept: string[];
}

function settings({ semgrep }: Inventory): string {
  const pin = `
# Semgrep has a new minor release about every week, so a false positive comes back only when its rule changes.
pin:
  semgrep: rule
`;
  return `version: 1

# The lowest severity that blocks: critical, high, medium, low, info or none.
fail-on: high

# Who may dismiss and accept on a pull request: roles, and users as "@name".
dismissers: [write]

# With false, nobody dismisses or accepts on a pull request that they opened or pushed to.
self-approval: true
${semgrep ? pin : ""}`;
}

export function planInit({ root, checkout }: Workspace, request: InitRequest): Plan {
  if (prefixOf(root) !== "") {
    refuse(
      "invalid-root",
      "GitHub reads workflows only at the top of a repository",
      "run init there, and give each reprieve step a `root` input",
    );
  }
  if (request.action !== undefined && !/^[\w-]+\/[\w./-]+@[\w./-]+$/.test(request.action)) {
    refuse("invalid-option", `--action is "${request.action}"`, "write it as OWNER/REPOSITORY@REF");
  }
  const inventory = takeInventory(checkout);
  // A default under a stranger's name would run whatever that stranger publishes.
  const action = request.action ?? `${inventory.owner ?? NO_OWNER}/reprieve@v1`;
  const wanted = new Map([
    [SETTINGS_FILE, settings(inventory)],
    [`${WORKFLOWS}/reprieve.yml`, gateWorkflow(inventory, action)],
    [`${WORKFLOWS}/reprieve-commands.yml`, commandsWorkflow(action)],
  ]);
  if (request.forks) wanted.set(`${WORKFLOWS}/reprieve-forks.yml`, forksWorkflow(action));
  const isTaken = (path: string) => checkout.exists(path);
  const kept = [...wanted.keys()].flatMap((path) => [path, path.replace(/yml$/, "yaml")].find(isTaken) ?? []);
  for (const path of kept) wanted.delete(path.replace(/yaml$/, "yml"));
  return { inventory, action, files: wanted, kept };
}

/** Writes all of the plan's files or none. */
export function applyInit({ root }: Workspace, { files }: Plan): void {
  if (!createFiles(new Map([...files].map(([path, text]) => [storagePath(root, path), text])))) {
    refuse("already-exists", "one of the files has appeared meanwhile, so none was written", "run init again");
  }
}
