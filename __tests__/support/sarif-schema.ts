import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import Ajv from "ajv-draft-04";
import { ROOT } from "./project.ts";

/** A folder of real scanner output with its manifest and the SARIF schema. It is not part of this repository. */
export const CORPUS = resolve(ROOT, process.env.REPRIEVE_CORPUS ?? "../shared/sarif-corpus");
export const hasCorpus = existsSync(join(CORPUS, "manifest.json"));

export function sarifValidator() {
  const schema = JSON.parse(readFileSync(join(CORPUS, "schema/sarif-2.1.0.json"), "utf8"));
  const validate = new Ajv({ strict: false, validateFormats: false, unicodeRegExp: false }).compile(schema);
  return (log) => (validate(log) ? [] : validate.errors);
}
