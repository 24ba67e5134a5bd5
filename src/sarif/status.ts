import type { Scan } from "../model/scan.ts";
import { oneLine, shorten } from "../model/wording.ts";
import { type Json, list, object, plain, text } from "./json.ts";

/** A failure hides well: Semgrep reports success, and leaves only a notification. */
export function statusOf(run: Json): Pick<Scan, "status" | "notes"> {
  const failures: string[] = [];
  const warnings: string[] = [];
  for (const invocation of list(run.invocations).map(object)) {
    const notifications = [
      ...list(invocation.toolExecutionNotifications),
      ...list(invocation.toolConfigurationNotifications),
    ];
    for (const notification of notifications.map(object)) {
      const level = (text(notification.level) ?? "warning").toLowerCase();
      if (level !== "error" && level !== "warning") continue;
      // Only the first line: the rest quotes source code, which may hold a secret that no finding names.
      const note = plain(notification.message)?.trim().split("\n", 1)[0] ?? text(object(notification.descriptor).id);
      (level === "error" ? failures : warnings).push(shorten(oneLine(note ?? `a notification of level ${level}`), 300));
    }
    if (invocation.executionSuccessful === false || invocation.executionSuccessful === "false")
      failures.push("the scanner says that it did not succeed");
  }
  if (!Array.isArray(run.results)) failures.push("it has no results list, so the analysis never began");
  if (failures.length > 0) return { status: "failed", notes: [...new Set(failures)] };
  return { status: warnings.length > 0 ? "partial" : "complete", notes: [...new Set(warnings)] };
}
