import type { Scan } from "../model/scan.ts";
import { oneLine, shorten } from "../model/wording.ts";
import { type Json, list, object, plain, text, whole } from "./json.ts";
import { withArguments } from "./message.ts";

/** What a reference to a notification's descriptor points at. */
function descriptorOf(reference: Json, run: Json): Json | undefined {
  const { driver, extensions } = object(run.tool);
  const home = list(extensions)[whole(object(reference.toolComponent).index, 0) ?? -1] ?? driver;
  const indexed = list(object(home).notifications)[whole(reference.index, 0) ?? -1];
  if (indexed || reference.id === undefined) return indexed ? object(indexed) : undefined;
  return [home, driver, ...list(extensions)]
    .flatMap((component) => list(object(component).notifications).map(object))
    .find(({ id }) => id === reference.id);
}

/** Its own, else the one that the invocation configured, else its descriptor's. */
function levelOf(notification: Json, invocation: Json, run: Json): string {
  const own = text(notification.level);
  const descriptor = own ? undefined : descriptorOf(object(notification.descriptor), run);
  const override =
    descriptor &&
    list(invocation.notificationConfigurationOverrides)
      .map(object)
      .find((each) => descriptorOf(object(each.descriptor), run) === descriptor);
  const configured =
    text(object(override?.configuration).level) ?? text(object(descriptor?.defaultConfiguration).level);
  return (own ?? configured ?? "warning").toLowerCase();
}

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
      const level = levelOf(notification, invocation, run);
      if (level !== "error" && level !== "warning") continue;
      // Only the first line: the rest quotes source code, which may hold a secret that no finding names.
      const said = plain(notification.message);
      const filled = said && withArguments(said, object(notification.message));
      const note = filled?.trim().split("\n", 1)[0] ?? text(object(notification.descriptor).id);
      (level === "error" ? failures : warnings).push(shorten(oneLine(note ?? `a notification of level ${level}`), 300));
    }
    if (invocation.executionSuccessful === false || invocation.executionSuccessful === "false")
      failures.push("the scanner says that it did not succeed");
  }
  if (!Array.isArray(run.results)) failures.push("it has no results list, so the analysis never began");
  if (failures.length > 0) return { status: "failed", notes: [...new Set(failures)] };
  return { status: warnings.length > 0 ? "partial" : "complete", notes: [...new Set(warnings)] };
}
