import { SETTINGS_FILE } from "../../model/policy.ts";
import type { ScanSettings, Settings } from "../../model/settings.ts";
import { thresholdName } from "../../model/severity.ts";
import { shorten } from "../../model/wording.ts";
import type { Proposals, Sides } from "./proposals.ts";

const never = () => false;
const always = () => true;
const lower = (offered: number, trusted: number) => offered <= trusted;
const off = (offered: boolean) => !offered;
const fewer = (offered: readonly string[], trusted: readonly string[]) =>
  offered.every((each) => trusted.includes(each));

function keepsScans(offered: readonly ScanSettings[], trusted: readonly ScanSettings[]): boolean {
  // A scan's root decides which paths its findings get, and so which exceptions cover them.
  const known = new Set(trusted.map(textOf));
  const listed = new Set(offered.map(textOf));
  return [...known].every((scan) => listed.has(scan)) && offered.every((scan) => known.has(textOf(scan)) || !scan.root);
}

/** Whether a new value can hide or let through nothing that the trusted one would not. */
const IS_TIGHTER: { [Key in keyof Settings]: (offered: Settings[Key], trusted: Settings[Key]) => boolean } = {
  failOn: lower,
  scans: keepsScans,
  fullScan: always,
  // The scanner's own severity may lie on either side of an override, so only raising an existing one is safe.
  severity: (offered, trusted) =>
    offered.size === trusted.size && [...trusted].every(([rule, level]) => (offered.get(rule) ?? 0) >= level),
  softDismiss: off,
  markerReach: lower,
  markersOffFrom: lower,
  scannerSuppressionsOffFrom: lower,
  maxReviewDays: (offered, trusted) => trusted === null || (offered !== null && offered <= trusted),
  exceptionFolders: fewer,
  pin: never,
  upgradeBlocks: (offered) => offered,
  upgradeNotes: always,
  prGate: (offered) => offered === "all",
  selfApproval: off,
  dismissers: fewer,
  // It names where code and the provider's key are sent.
  judge: never,
};

const THRESHOLDS = new Set<keyof Settings>(["failOn", "markersOffFrom", "scannerSuppressionsOffFrom"]);

function textOf(value: unknown): string {
  return JSON.stringify(value instanceof Map ? Object.fromEntries([...value].sort()) : value);
}

/** The default branch's settings, with those that the pull request tightens or has had accepted. */
export function trustSettings({ trusted, base, offered }: Sides<Settings>, proposals: Proposals): Settings {
  const settle = <Key extends keyof Settings>(key: Key): Settings[Key] => {
    const text = textOf(offered[key]);
    if (text === textOf(base[key]) || text === textOf(trusted[key])) return trusted[key];
    if (IS_TIGHTER[key](offered[key], trusted[key])) return offered[key];
    const name = key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    const show = (value: unknown) => (THRESHOLDS.has(key) ? thresholdName(Number(value)) : shorten(textOf(value), 200));
    const what = `changes ${name} from ${show(trusted[key])} to ${show(offered[key])}`;
    return proposals.propose("setting", { file: SETTINGS_FILE, line: null }, what, [name, text])
      ? offered[key]
      : trusted[key];
  };
  const keys = Object.keys(IS_TIGHTER) as (keyof Settings)[];
  return { ...trusted, ...Object.fromEntries(keys.map((key) => [key, settle(key)])) };
}
