import { getInput } from "@actions/core";
import type { Wishes } from "../commands/workflow/announce.ts";
import { refuse } from "../model/problem.ts";
import { inline } from "../report/escape/log-text.ts";
import { log } from "./log.ts";

const MOST_COMMENTS = 100;

/** An empty input means the default. */
export function input(name: string): string | undefined {
  return getInput(name) || undefined;
}

export function flagInput(name: string): boolean | undefined {
  const value = input(name)?.toLowerCase();
  if (value !== undefined && value !== "true" && value !== "false")
    refuse("invalid-option", `the input ${name} is "${value}"`, "write true or false");
  return value === undefined ? undefined : value === "true";
}

/** One item a line. */
export function listInput(name: string): string[] {
  return (input(name) ?? "")
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean);
}

export function wishesInput(): Wishes {
  const most = input("max-comments") ?? "20";
  if (!/^\d+$/.test(most) || Number(most) > MOST_COMMENTS) {
    refuse("invalid-option", `the input max-comments is "${most}"`, `write a number from 0 to ${MOST_COMMENTS}`);
  }
  return {
    comments: flagInput("comments") ?? true,
    maxComments: Number(most),
    status: input("status"),
    trackingIssue: flagInput("tracking-issue") ?? false,
    judge: flagInput("judge") ?? false,
    tell: (line) => log(`${inline(line)}\n`),
  };
}
