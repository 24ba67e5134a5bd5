import type { Command } from "commander";

export function addSync(_program: Command): void {}
