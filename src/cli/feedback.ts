import type { Command } from "commander";

export function addFeedback(_program: Command): void {}
