// Real code from pinned registry packages.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { cachedFolder, hash, run } from "./cache.mjs";

const REGISTRIES = {
  async npm(spec, folder) {
    const archive = (await run("npm", ["pack", "--silent", spec], { cwd: folder })).trim();
    await run("tar", ["xzf", archive, "--strip-components=1"], { cwd: folder });
  },
  pypi: (spec, folder) =>
    run("python3", ["-m", "pip", "install", "--no-deps", "--no-compile", "--target", folder, spec]),
  async go(spec, folder) {
    const { Dir } = JSON.parse(await run("go", ["mod", "download", "-json", spec], { cwd: folder }));
    for (const path of globSync("**/*.go", { cwd: Dir })) cpSync(join(Dir, path), join(folder, path));
  },
  async maven(spec, folder) {
    const goal = "org.apache.maven.plugins:maven-dependency-plugin:3.6.1:unpack";
    await run("mvn", ["-q", goal, `-Dartifact=${spec}:jar:sources`, `-DoutputDirectory=${folder}`], { cwd: folder });
  },
};

export const PACKAGES = [
  ["python", "pypi", "django==4.2.16", "django/{core,db,http,utils,views,middleware,contrib/auth}/**/*.py"],
  ["python", "pypi", "werkzeug==3.0.4", "**/*.py"],
  ["python", "pypi", "paramiko==3.5.0", "**/*.py"],
  ["python", "pypi", "requests==2.32.3", "**/*.py"],
  ["javascript", "npm", "express@4.21.1", "lib/**/*.js"],
  ["javascript", "npm", "mongoose@8.8.0", "lib/**/*.js"],
  ["javascript", "npm", "eslint@8.57.1", "lib/**/*.js"],
  ["javascript", "npm", "pm2@5.4.2", "lib/**/*.js"],
  ["typescript", "npm", "rxjs@7.8.1", "src/**/*.ts"],
  ["typescript", "npm", "ajv@8.17.1", "lib/**/*.ts"],
  ["typescript", "npm", "ra-ui-materialui@5.3.0", "src/**/+([A-Za-z]).tsx"],
  ["solidity", "npm", "@openzeppelin/contracts@4.9.6", "**/*.sol"],
  ["solidity", "npm", "solmate@6.8.0", "src/!(test)/*.sol"],
  ["solidity", "npm", "@aave/core-v3@1.19.3", "contracts/**/*.sol"],
  ["go", "go", "github.com/gin-gonic/gin@v1.10.0", "**/!(*_test|*.pb).go"],
  ["go", "go", "github.com/go-git/go-git/v5@v5.12.0", "**/!(*_test).go"],
  ["java", "maven", "commons-io:commons-io:2.17.0", "**/*.java"],
  ["java", "maven", "commons-net:commons-net:3.11.1", "**/*.java"],
];

/** Of each package. Solidity is kept whole, since it has to compile. */
const MOST_FILES = 120;
const MOST_LINES = 1500;

/** One language's files, as `{ "package/path": text }`. */
export async function corpus(language) {
  const files = [];
  for (const [, registry, spec, glob] of PACKAGES.filter(([of]) => of === language)) {
    const name = spec.replace(/^@/, "").replace(/[^\w.]+/g, "-");
    const folder = await cachedFolder(`packages/${name}`, (into) => REGISTRIES[registry](spec, into));
    const all = globSync(glob, { cwd: folder })
      .sort((a, b) => hash(a).localeCompare(hash(b)))
      .map((path) => [`${name}/${path}`, readFileSync(join(folder, path), "utf8").replaceAll("\r\n", "\n")]);
    const sample = all.filter(([, text]) => text.split("\n").length <= MOST_LINES).slice(0, MOST_FILES);
    files.push(...(language === "solidity" ? all : sample));
  }
  return Object.fromEntries(files);
}
