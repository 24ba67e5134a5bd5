import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

/** A program, started on first use, that answers each line of base64 text and arguments with a line of JSON. */
export function askByLine(program, args) {
  let server;
  return async (text, ...more) => {
    if (!server) {
      const child = spawn(program, args, { stdio: ["pipe", "pipe", "inherit"] });
      server = { child, lines: createInterface(child.stdout)[Symbol.asyncIterator]() };
      child.unref();
    }
    server.child.stdout.ref();
    server.child.stdin.write(`${[Buffer.from(text).toString("base64"), ...more].join(" ")}\n`);
    const { value, done } = await server.lines.next();
    server.child.stdout.unref();
    if (done) throw new Error(`${program} ${args.join(" ")} stopped`);
    return JSON.parse(value);
  };
}

/** The same nodes, with offsets in bytes turned into offsets into the string. */
export function inUtf16(nodes, text) {
  const bytes = Buffer.from(text);
  if (bytes.length === text.length) return nodes;
  for (const node of nodes ?? []) {
    for (const key of ["start", "end", "scopeEnd"]) node[key] &&= bytes.toString("utf8", 0, node[key]).length;
  }
  return nodes;
}
