import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, posix } from "node:path";
import { ROOT } from "./install.mjs";

/** Writes the declarations that src/index.ts leads to, and no others, into `folder`. */
export function writeDeclarations(folder) {
  const emitted = mkdtempSync(join(tmpdir(), "reprieve-types-"));
  const project = join(emitted, "tsconfig.json");
  const compilerOptions = {
    noEmit: false,
    declaration: true,
    emitDeclarationOnly: true,
    noCheck: true,
    types: [],
    rootDir: ROOT,
    outDir: emitted,
  };
  writeFileSync(
    project,
    JSON.stringify({
      extends: join(ROOT, "tsconfig.json"),
      compilerOptions,
      include: [],
      files: [join(ROOT, "src/index.ts")],
    }),
  );
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "--project", project], {
    cwd: ROOT,
    stdio: "inherit",
  });
  const needed = new Set(["index"]);
  for (const name of needed) {
    const text = readFileSync(join(emitted, "src", `${name}.d.ts`), "utf8");
    for (const [, specifier] of text.matchAll(/(?:from |import\()"([^"]+)"/g)) {
      if (!specifier.startsWith("."))
        throw new Error(`the public types must not import ${specifier}, as ${name}.ts does`);
      needed.add(posix.join(posix.dirname(name), specifier).replace(/\.ts$/, ""));
    }
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, `${name}.d.ts`), text.replaceAll('.ts"', '.js"'));
  }
  rmSync(emitted, { recursive: true });
}
