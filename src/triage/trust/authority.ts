import { SETTINGS_FILE } from "../../model/policy.ts";
import { isError, type Problem } from "../../model/problem.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../model/settings.ts";

/** A mistake in the settings must not hand a restricted power back to every writer. Admins can still act. */
export function withSafeAuthority(
  settings: Settings,
  text: string | undefined,
  problems: readonly Problem[],
): Settings {
  if (!problems.some((problem) => isError(problem) && problem.file === SETTINGS_FILE)) return settings;
  const isLost = (key: RegExp, kept: boolean) => !kept && (text === undefined || key.test(text));
  return {
    ...settings,
    dismissers: isLost(/^\s*dismis/m, settings.dismissers !== DEFAULT_SETTINGS.dismissers)
      ? ["admin"]
      : settings.dismissers,
    selfApproval: settings.selfApproval && !isLost(/^\s*self.?appr(?!.*:\s*true)/im, false),
  };
}
