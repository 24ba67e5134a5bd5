import * as z from "zod/mini";
import { type Answer, upTo, verbatim } from "./answer.ts";
import type { Models, Task } from "./models.ts";
import { data, sections } from "./prompt.ts";
import type { Turn } from "./providers/provider.ts";
import type { Repository } from "./repository.ts";

const ROUNDS = 3;

const line = z.int().check(z.gte(0), z.lte(9_999_999));
export const citations = upTo(3, z.object({ path: verbatim(200), line, quote: verbatim(200) }));

export const HOW_TO_CITE =
  "A citation is a file's path, a line number and text copied exactly from that line. Each is checked against the file.";

const lookup = z.union([
  z.object({ tool: z.enum(["read"]), path: verbatim(200), line }),
  z.object({ tool: z.enum(["search"]), text: verbatim(100) }),
]);

const TOOLS = `Before you answer you may look at the repository, up to ${ROUNDS} times. To do so, give "lookups" in place of \
the answer: "read" shows 200 lines of a file from a line on, and "search" finds plain text in file names and contents.`;

/**
 * Asks a question, and lets the model read and search first.
 * The tools are part of the answer's schema, because local servers cannot enforce a schema and offer tools at once.
 */
export async function investigate<T extends object>(
  models: Models,
  repository: Repository,
  task: Task<T>,
  question: string,
): Promise<Answer<T>> {
  const schema = z.object({ next: z.union([z.object({ lookups: upTo(3, lookup, 1) }), task.schema]) });
  const open = { ...task, instructions: `${task.instructions}\n${TOOLS}`, schema };
  const turns: Turn[] = [{ role: "user", content: question }];
  for (let round = 1; round <= ROUNDS; round++) {
    const { value, failure } = await models.ask(open, turns);
    if (!value) return { failure };
    if (!("lookups" in value.next)) return { value: value.next };
    const found = value.next.lookups.map((each) =>
      each.tool === "read"
        ? data("Read", repository.read(each.path, each.line))
        : data("Found", repository.search(each.text)),
    );
    const prompt = round === ROUNDS ? "No lookups are left. Answer now." : "Look further, or answer.";
    turns.push(
      { role: "assistant", content: JSON.stringify(value) },
      { role: "user", content: sections(...found, prompt) },
    );
  }
  return models.ask(task, turns);
}
