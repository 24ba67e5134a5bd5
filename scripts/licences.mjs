import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./install.mjs";

/** The licence of every package that one of these files belongs to, as one text. */
export function licences(files) {
  const folders = files.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []);
  const entries = [...new Set(folders)].sort().map((folder) => {
    const read = (name) =>
      readFileSync(join(ROOT, folder, name), "utf8")
        .replaceAll("\r\n", "\n")
        .trim();
    const { name, version, license } = JSON.parse(read("package.json"));
    const texts = readdirSync(join(ROOT, folder)).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
    if (!license && texts.length === 0) throw new Error(`${name} states no licence`);
    return [`${name} ${version} (${license})`, ...texts.sort().map(read)].join("\n\n");
  });
  return `${["This folder bundles the packages below.", ...entries].join(`\n\n${"-".repeat(80)}\n\n`)}\n`;
}
