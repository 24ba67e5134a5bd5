// `npm run reference`: writes the JSON Schemas and the reference pages from the source. With --check, only compares.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { load } from "js-yaml";
import { ROOT } from "./install.mjs";

const NOTICE = "<!-- Written by `npm run reference`. -->";

async function loadSource() {
  const outfile = join(ROOT, `.build/reference.cjs`);
  const contents = `export { createProgram } from "./src/cli/program.ts";
    export { exceptionSchema } from "./src/policy/exceptions.ts";
    export { settingsSchema } from "./src/policy/settings.ts";
    export { toJSONSchema } from "zod/mini";`;
  const lazyStaysOut = {
    name: "lazy",
    setup: (it) =>
      it.onResolve({ filter: /./ }, ({ kind }) => (kind === "dynamic-import" ? { external: true } : undefined)),
  };
  await build({
    stdin: { contents, resolveDir: ROOT },
    outfile,
    bundle: true,
    platform: "node",
    format: "cjs",
    logLevel: "error",
    plugins: [lazyStaysOut],
  });
  return (await import(pathToFileURL(outfile))).default;
}

/** Says in JSON Schema what the reader does around the validator: `x-` keys are free, and one item is a list. */
function forEditors(node) {
  if (Array.isArray(node)) return node.map(forEditors);
  if (typeof node !== "object" || node === null) return node;
  const { singleItemAllowed, ...schema } = Object.fromEntries(
    Object.entries(node).map(([key, value]) => [key, forEditors(value)]),
  );
  if (schema.additionalProperties === false) schema.patternProperties = { "^x-": {} };
  if (!singleItemAllowed) return schema;
  const { description, ...many } = schema;
  return { description, anyOf: [many, many.items ?? many.additionalProperties] };
}

const table = (head, rows) =>
  [head, head.map(() => "---"), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`)
    .join("\n");

function keyRows(schema, prefix = "") {
  return Object.entries(schema.properties).flatMap(([key, value]) => {
    const inner = value.properties
      ? keyRows(value, `${prefix}${key}.`)
      : value.items?.properties
        ? keyRows(value.items, `${prefix}${key}[].`)
        : [];
    const own = [`\`${prefix}${key}\``, schema.required?.includes(key) ? "yes" : "", value.description];
    return value.description ? [own, ...inner] : inner;
  });
}

function commandSections(command, path) {
  let help = "";
  command.configureOutput({
    writeOut: (text) => (help += text),
    getOutHelpWidth: () => 110,
    getOutHasColors: () => false,
  });
  command.configureHelp({ showGlobalOptions: false }).outputHelp();
  const own = `## ${path}\n\n\`\`\`text\n${help.trim()}\n\`\`\``;
  return [own, ...command.commands.flatMap((sub) => commandSections(sub, `${path} ${sub.name()}`))];
}

const { createProgram, exceptionSchema, settingsSchema, toJSONSchema } = await loadSource();
const editorSchema = (schema) =>
  forEditors(toJSONSchema(schema, { io: "input", target: "draft-7", unrepresentable: "any" }));
const { $schema, ...exception } = editorSchema(exceptionSchema);
const settings = editorSchema(settingsSchema());
const action = load(readFileSync(join(ROOT, "action.yml"), "utf8"));
const reference = { $ref: "#/definitions/exception" };
const json = (value) => `${JSON.stringify(value, null, 2)}\n`;
const page = (...parts) => `${[NOTICE, ...parts].join("\n\n")}\n`;
const KEYS = ["Key", "Required", "Meaning"];

const files = {
  "schemas/exception.json": json({
    $schema,
    title: "reprieve exception",
    anyOf: [reference, { type: "array", items: reference }],
    definitions: { exception },
  }),
  "schemas/settings.json": json({ $schema, title: "reprieve settings", ...settings }),
  "docs/reference/commands.md": page(
    "# Commands",
    "`--root` and `--today` work with every command.",
    ...commandSections(createProgram(), "reprieve"),
  ),
  "docs/reference/action.md": page(
    "# Action inputs and outputs",
    "An empty input means the default. Inputs override `.reprieve.yml`.",
    "## Inputs",
    table(
      ["Input", "Meaning"],
      Object.entries(action.inputs).map(([name, { description, required }]) => [
        `\`${name}\`${required ? " (required)" : ""}`,
        description.trim().replace(/\s+/g, " "),
      ]),
    ),
    "## Outputs",
    table(
      ["Output", "Meaning"],
      Object.entries(action.outputs).map(([name, { description }]) => [
        `\`${name}\``,
        description.trim().replace(/\s+/g, " "),
      ]),
    ),
  ),
  "docs/reference/settings.md": page(
    "# Settings and exception keys",
    "An unknown key is an error; keys that start with `x-` are yours. A list of one may be written as its item. For completion in an editor, point it at [schemas/settings.json](../../schemas/settings.json) and [schemas/exception.json](../../schemas/exception.json).",
    "## .reprieve.yml",
    table(KEYS, keyRows(settings)),
    "## An exception",
    table(KEYS, keyRows(exception)),
  ),
};

for (const [name, text] of Object.entries(files)) {
  const path = join(ROOT, name);
  if (!process.argv.includes("--check")) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  } else if (!existsSync(path) || readFileSync(path, "utf8") !== text) {
    console.error(`${name} is out of date. Run \`npm run reference\`.`);
    process.exitCode = 1;
  }
}
