import type { Scan } from "../model/scan.ts";
import { oneLine, shorten } from "../model/wording.ts";
import { isObject, type Json, list, object, plain, text, whole } from "./json.ts";
import { withArguments } from "./message.ts";

/** The parts of a run, besides its results, that its success or its severities rest on. */
const DECISIVE = ["invocations", "driver", "extensions"];

/** Finds the descriptor that a notification refers to. Where its id and its index disagree, the id decides. */
function descriptorFinder(run: Json): (reference: unknown) => Json | undefined {
  const { driver, extensions } = object(run.tool);
  const listedIn = (component: unknown) => list(object(component).notifications);
  const all = [driver, ...list(extensions)].flatMap(listedIn).map(object);
  const byId = new Map(all.reverse().map((descriptor) => [descriptor.id, descriptor]));
  return (reference) => {
    const { id, index, toolComponent } = object(reference);
    const home = list(extensions)[whole(object(toolComponent).index, 0) ?? -1] ?? driver;
    const indexed = listedIn(home)[whole(index, 0) ?? -1];
    if (indexed && (id === undefined || object(indexed).id === id)) return object(indexed);
    return id === undefined ? undefined : byId.get(id);
  };
}

/** A notification's own level, else the one that its invocation configured, else its descriptor's. */
function levelFinder(invocation: Json, descriptorOf: (reference: unknown) => Json | undefined) {
  const overrides = new Map(
    list(invocation.notificationConfigurationOverrides)
      .map(object)
      .map(({ descriptor, configuration }) => [descriptorOf(descriptor), text(object(configuration).level)]),
  );
  return (notification: Json): string => {
    const descriptor = descriptorOf(notification.descriptor);
    const configured = descriptor && (overrides.get(descriptor) ?? text(object(descriptor.defaultConfiguration).level));
    return (text(notification.level) ?? configured ?? "warning").toLowerCase();
  };
}

/** A failure hides well: Semgrep reports success, and leaves only a notification. */
export function statusOf(run: Json): Pick<Scan, "status" | "notes"> {
  const failures: string[] = [];
  const warnings: string[] = [];
  const descriptorOf = descriptorFinder(run);
  for (const invocation of list(run.invocations).map(object)) {
    const levelOf = levelFinder(invocation, descriptorOf);
    const notifications = [
      ...list(invocation.toolExecutionNotifications),
      ...list(invocation.toolConfigurationNotifications),
    ];
    for (const notification of notifications.map(object)) {
      const level = levelOf(notification);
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
  const external = object(run.externalPropertyFileReferences);
  for (const key of DECISIVE.filter((each) => isObject(external[each]) || list(external[each]).length > 0))
    failures.push(`it keeps its ${key} in external property files, which are not read`);
  if (!Array.isArray(run.results)) failures.push("it has no results list, so the analysis never began");
  if (failures.length > 0) return { status: "failed", notes: [...new Set(failures)] };
  return { status: warnings.length > 0 ? "partial" : "complete", notes: [...new Set(warnings)] };
}
