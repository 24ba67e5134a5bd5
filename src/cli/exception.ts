import type { Command } from "commander";

export function addException(_program: Command): void {}
