// GitHub's own OpenAPI description, trimmed to the operations that the stand-in plays.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import Ajv from "ajv";
import addFormats from "ajv-formats";

const require = createRequire(import.meta.url);

function trim(operationIds) {
  const full = JSON.parse(readFileSync(require.resolve("@octokit/openapi/generated/api.github.com.json"), "utf8"));
  const inline = (node, inProperties = false) => {
    if (Array.isArray(node)) return node.map((each) => inline(each));
    if (node === null || typeof node !== "object") return node;
    if (typeof node.$ref === "string") {
      const [, , section, name] = node.$ref.split("/");
      return inline(full.components[section][name]);
    }
    const kept = Object.entries(node).filter(
      ([key]) => inProperties || !/^(description|examples?|title|x-.*)$/.test(key),
    );
    const copy = Object.fromEntries(
      kept.map(([key, each]) => [key, inline(each, !inProperties && key === "properties")]),
    );
    if (inProperties || !copy.nullable) return copy;
    // OpenAPI's `nullable` also covers enums and unions, where JSON Schema's does not.
    const { nullable, ...rest } = copy;
    return { anyOf: [{ type: "null" }, rest] };
  };
  return Object.entries(full.paths).flatMap(([path, methods]) =>
    Object.entries(methods)
      .filter(([, operation]) => operationIds.includes(operation.operationId))
      .map(([method, { operationId, parameters = [], requestBody, responses }]) => ({
        id: operationId,
        method: method.toUpperCase(),
        path,
        parameters: inline(parameters),
        body: inline(requestBody)?.content["application/json"].schema,
        responses: Object.fromEntries(
          Object.entries(responses)
            .filter(([status]) => status < "400")
            .map(([status, response]) => [status, inline(response).content?.["application/json"]?.schema ?? null]),
        ),
      })),
  );
}

/** Trimmed once for all the suites of a run. */
function cached(operationIds) {
  const folder = join(process.env.REPRIEVE_SCRATCH, "descriptions");
  const file = join(folder, "openapi.json");
  try {
    return JSON.parse(readFileSync(file, "utf8"));
  } catch {
    const operations = trim(operationIds);
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${file}.${process.pid}`, JSON.stringify(operations));
    renameSync(`${file}.${process.pid}`, file);
    return operations;
  }
}

const FILLERS = { uri: "http://127.0.0.1/", "date-time": "2027-01-01T00:00:00Z", email: "test@example.com" };

/** `value`, with the least that the schema allows in each required field that it leaves out. */
export function fill(schema, value) {
  if (value === null) return null;
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) {
    if (value === undefined) return fill(choices[0], undefined);
    return fill(choices.find((choice) => choice.type === typeof value) ?? choices.at(-1), value);
  }
  if (schema.allOf) return schema.allOf.reduce((filled, part) => fill(part, filled), value);
  if (schema.type === "array") return (value ?? []).map((item) => fill(schema.items, item));
  if (schema.properties || schema.type === "object") {
    const names = new Set([...(schema.required ?? []), ...Object.keys(value ?? {})]);
    const given = [...names].filter((name) => value?.[name] !== undefined || schema.required?.includes(name));
    return Object.fromEntries(given.map((name) => [name, fill(schema.properties?.[name] ?? {}, value?.[name])]));
  }
  if (value !== undefined) return value;
  const blank = { string: FILLERS[schema.format] ?? "", integer: 0, number: 0, boolean: false };
  return schema.enum?.[0] ?? blank[schema.type] ?? null;
}

export class Description {
  #ajv = addFormats(new Ajv({ strict: false, logger: false, validateSchema: false, code: { optimize: false } }));

  constructor(operationIds) {
    this.operations = cached(operationIds).map((operation) => ({
      ...operation,
      pattern: new RegExp(`^${operation.path.replace(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`),
    }));
  }

  route(method, path) {
    const operation = this.operations.find((each) => each.method === method && each.pattern.test(path));
    if (!operation) return undefined;
    const groups = Object.entries(operation.pattern.exec(path).groups);
    return { operation, named: Object.fromEntries(groups.map(([name, text]) => [name, decodeURIComponent(text)])) };
  }

  #faults(schema, value, what) {
    const validate = this.#ajv.compile(schema);
    return validate(value) ? [] : [`${what}: ${this.#ajv.errorsText(validate.errors)}`];
  }

  /** The parameters with their declared types, and what the description has against the request. */
  readRequest(operation, texts, body) {
    const faults = [];
    const parameters = {};
    for (const [name, text] of Object.entries(texts)) {
      const schema = operation.parameters.find((each) => each.name === name)?.schema;
      parameters[name] = schema?.type === "integer" ? Number(text) : text;
      faults.push(...(schema ? this.#faults(schema, parameters[name], name) : [`unknown parameter ${name}`]));
    }
    if (body !== undefined && operation.body) {
      faults.push(...this.#faults(operation.body, body, "body"));
      const known = (operation.body.anyOf?.at(-1) ?? operation.body).properties ?? {};
      faults.push(...Object.keys(body).flatMap((name) => (name in known ? [] : [`unknown field ${name}`])));
    }
    return { parameters, faults };
  }

  writeResponse(operation, status, value) {
    const schema = operation.responses[status];
    if (schema === undefined) return { faults: [`undescribed status ${status}`] };
    if (schema === null) return { faults: [] };
    const data = fill(schema, value);
    return { data, faults: this.#faults(schema, data, "response") };
  }
}
