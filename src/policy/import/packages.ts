import { posix } from "node:path";
import type { Finding } from "../../model/finding.ts";

export interface Package {
  name: string;
  version: string;
}

/** SARIF does not name a package's ecosystem, but its manifest tells. Each has its OSV name and its purl type. */
const ECOSYSTEMS: [osv: string, purl: string, manifests: RegExp][] = [
  ["npm", "npm", /^(package(-lock)?\.json|npm-shrinkwrap\.json|yarn\.lock|pnpm-lock\.yaml|bun\.lock)$/],
  ["PyPI", "pypi", /^((Pipfile|poetry|pdm|uv)\.lock|pylock\..*toml|.*requirements.*\.txt)$/],
  ["Go", "golang", /^go\.(mod|sum)$/],
  ["crates.io", "cargo", /^Cargo\.lock$/],
  ["Maven", "maven", /^(pom\.xml|.*gradle\.lockfile|verification-metadata\.xml|.*\.[jwe]ar)$/],
  ["RubyGems", "gem", /^(Gemfile\.lock|gems\.locked|.*\.gemspec)$/],
  ["Packagist", "composer", /^composer\.lock$/],
  ["NuGet", "nuget", /^(packages\.(lock\.json|config)|.*\.deps\.json)$/],
  ["Pub", "pub", /^pubspec\.lock$/],
  ["Hex", "hex", /^mix\.lock$/],
  ["ConanCenter", "conan", /^conan\.lock$/],
];

/** Reads `name` or `name@version`, where a name may itself start with `@`. */
export function parsePackage(text: string): Package {
  const at = text.lastIndexOf("@");
  return at > 0 ? { name: text.slice(0, at), version: text.slice(at + 1) } : { name: text, version: "" };
}

/** An empty name or version stands for any. */
export function isAbout(finding: Finding, { name, version }: Package): boolean {
  const own = parsePackage(finding.detail);
  return finding.subject === "dependency" && [own.name, ""].includes(name) && [own.version, ""].includes(version);
}

export function isKnownEcosystem(ecosystem: string): boolean {
  return ECOSYSTEMS.some(([osv, purl]) => ecosystem === osv || ecosystem === purl);
}

export function ecosystemOf({ path }: Finding): { osv: string; purl: string } | undefined {
  const [osv, purl] = ECOSYSTEMS.find(([, , manifests]) => manifests.test(posix.basename(path ?? ""))) ?? [];
  return osv && purl ? { osv, purl } : undefined;
}
