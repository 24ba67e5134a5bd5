import * as z from "zod/mini";
import type { Finding } from "../../model/finding.ts";
import { words } from "../fields.ts";
import { jsonDocument, jsonList } from "./documents.ts";
import { type Context, type Entry, fieldsOf, leftOut } from "./entry.ts";
import { isUnder } from "./paths.ts";

const resultSchema = z.object({ id: z.optional(z.string()), check: words(), description: words() });

export function readSlitherDb(text: string, { file, folder }: Context): Entry[] {
  return jsonList(jsonDocument(text, file), file, "Slither's results").map((value, index) => {
    const result = fieldsOf(resultSchema, value);
    if (typeof result === "string") return leftOut(null, `result ${index + 1}`, result);
    const { id, check, description } = result;
    // Slither itself goes by the id, and failing that by the whole description.
    const covers = (finding: Finding): boolean =>
      finding.rule.key === check &&
      isUnder(folder, finding.path) &&
      ((!!id && finding.scannerReference === id) || finding.message.trim() === description);
    return {
      line: null,
      label: `${check}: ${description.split("\n", 1)[0]}`,
      scope: { kind: "findings", tool: "slither", select: (findings) => findings.filter(covers) },
    };
  });
}
