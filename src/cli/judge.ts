import type { Command } from "commander";

export function addJudge(_program: Command): void {}
