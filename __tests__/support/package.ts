import { cpSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { DIST, Project, ROOT, run } from "./project.ts";

/** This package as a repository of its own, with the fresh bundle. */
function packageCopy() {
  const packaged = new Project();
  for (const name of ["package.json", "package-lock.json", "action.yml", "schemas", "LICENSE"])
    cpSync(join(ROOT, name), packaged.path(name), { recursive: true });
  cpSync(DIST, packaged.path("dist"), { recursive: true });
  packaged.commit();
  return packaged;
}

/** Installs the package, offline, into a new project of these files. `node` is the Node to do it all with. */
export async function installFrom(way, files, node = process.execPath) {
  const env = {
    PATH: [dirname(node), process.env.PATH].join(delimiter),
    npm_config_offline: "true",
    npm_config_update_notifier: "false",
  };
  const npm = async (cwd, ...args) => {
    const ran = await run("npm", [...args, "--no-audit", "--no-fund"], { cwd, env });
    if (ran.code !== 0) throw new Error(ran.stderr);
    return ran.stdout.trim().split("\n").at(-1);
  };
  const source = packageCopy();
  const project = new Project({ ...files, "package.json": { private: true }, ".gitignore": "node_modules" });
  const from = way === "git" ? `git+file://${source.root}` : `./${await npm(project.root, "pack", source.root)}`;
  await npm(project.root, "install", from);
  return {
    project,
    reprieve: (...args) => run(project.path("node_modules/.bin/reprieve"), args, { cwd: project.root, env }),
  };
}
