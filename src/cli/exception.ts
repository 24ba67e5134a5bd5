import { type Command, Option } from "commander";
import { GROUNDS } from "../model/decision.ts";
import { examples, formatOption, sarifOption, sourceRootOption } from "./options.ts";

const NEW_EXAMPLE = 'reprieve exception new 3f9a1c --as false-positive --justification "The argument is a constant"';

export function addException(program: Command): void {
  const exception = program
    .command("exception")
    .description("write, list and renew exceptions")
    .addHelpText("after", examples(NEW_EXAMPLE, "reprieve exception list", "reprieve exception renew EXC-001"));

  exception
    .command("new")
    .description("write an exception, and see what it would hide; on a terminal, asks for what the flags leave out")
    .argument("[id]", "the finding to propose a scope for")
    .addOption(new Option("--as <ground>", "what kind of decision this is").choices(GROUNDS))
    .option("--justification <text>", "why the findings are safe to hide")
    .option("--reason <text>", "the same as --justification")
    .option("--rule <name>", "the rule (default: the finding's)")
    .option("--tool <name>", "the scanner (default: the finding's)")
    .option(
      "--path <glob>",
      "from the top of the repository; may be repeated (default: the finding's file)",
      (glob: string, earlier: string[] = []) => [...earlier, glob],
    )
    .option("--pattern <re2>", "must occur in the flagged lines (default: the finding's, without secrets)")
    .option("--no-pattern", "whatever the flagged lines are")
    .option("--review-by <date>", "its last day (default: in 180 days for a false positive, 90 for an accepted risk)")
    .option("--name <text>", "a short title")
    .option("--owner <name>", "who reviews it when it falls due")
    .option("--approved-by <name>", "who approved it")
    .option("--ticket <text>", "where it was discussed")
    .option("--force", "let --pattern spell out a placeholder that the scan calls a secret")
    .option("-y, --yes", "take the proposals, and ask nothing")
    .option("--dry-run", "show it, and write nothing")
    .addOption(sarifOption())
    .addOption(sourceRootOption())
    .addOption(formatOption("text", "json"))
    .addHelpText(
      "after",
      examples(
        "reprieve exception new",
        NEW_EXAMPLE,
        'reprieve exception new --rule weak-hash --path "tests/**" --as accepted-risk --justification "Test data only" --dry-run',
      ),
    )
    .action(async (id, flags, command) => (await import("./exception/new.ts")).runNew(id, flags, command));

  exception
    .command("list")
    .description("show each exception's status, matches and review date")
    .argument("[sarif...]", "SARIF files, folders or globs, as with --sarif")
    .option("--due", "only those that have expired, or will within 14 days")
    .addOption(sarifOption())
    .addOption(sourceRootOption())
    .addOption(formatOption("text", "json"))
    .addHelpText("after", examples("reprieve exception list", "reprieve exception list --due --format json"))
    .action(async (sarif, flags, command) => (await import("./exception/list.ts")).runList(sarif, flags, command));

  exception
    .command("renew")
    .description("set a new review date, and leave the rest of the file as it is")
    .argument("<id...>", "ids from `exception list`")
    .option("--review-by <date>", "the new last day (default: in 180 days for a false positive, else 90)")
    .option("-y, --yes", "take the proposed date, and ask nothing")
    .addOption(formatOption("text", "json"))
    .addHelpText(
      "after",
      examples("reprieve exception renew EXC-001", "reprieve exception renew EXC-001 --review-by 2099-04-01"),
    )
    .action(async (ids, flags, command) => (await import("./exception/renew.ts")).runRenew(ids, flags, command));
}
