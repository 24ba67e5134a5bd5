import { cpSync } from "node:fs";
import { join } from "node:path";
import { Project, ROOT } from "./project.ts";

/** A copy of examples/ as a repository of its own, with these files added. */
export function exampleProject(files = {}) {
  const project = new Project();
  cpSync(join(ROOT, "examples"), project.root, { recursive: true });
  project.write(files).commit("Start");
  return project;
}
