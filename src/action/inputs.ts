import { getInput } from "@actions/core";
import { refuse } from "../model/problem.ts";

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
