import { dismiss } from "../../src/commands/dismiss.ts";
import { Review } from "../../src/commands/review.ts";
import { matches, sarif } from "./fixtures.ts";
import { decide, workspaceOf } from "./in-process.ts";

export const HANDLER = `LIMIT = 10

def handle(request):
    if not request.user.is_admin:
        raise Forbidden()
    return eval(request.code[:LIMIT])

def other(text):
    return eval(text)
`;

/** The files, with a scan.sarif that flags each call of eval in them. */
export function scanned(files, fields = {}, options = {}) {
  return { ...files, "scan.sarif": sarif(matches(files, "eval\\(.*\\)", "no-eval", fields), options) };
}

/** Dismisses, in process, the findings that `pick` chooses: by default the first. */
export async function dismissIn(project, request = {}, pick = (_outcome, index) => index === 0) {
  const { checked } = await decide(project);
  return dismiss(workspaceOf(project), new Review(checked, new Set()), checked.report.outcomes.filter(pick), {
    reason: "Admins only",
    ...request,
  });
}
