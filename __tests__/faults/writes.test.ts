// Each kind of write is killed at each of its steps, and meets a full disk at each of its writes.
import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { baseline } from "../../src/commands/baseline.ts";
import { dismissIn, HANDLER, scanned } from "../support/dismissing.ts";
import { exception } from "../support/fixtures.ts";
import { decide, folder, workspaceOf } from "../support/in-process.ts";
import { DIST, ROOT, run, scratch, TODAY } from "../support/project.ts";

const LOG = ".reprieve/feedback.jsonl";
const template = folder();
const ids = [];

beforeAll(async () => {
  template.write({
    ...scanned({ "app.py": HANDLER, "gone.py": "eval(1)\n" }),
    "exceptions/a.yml": exception({ paths: ["b.py"] }),
  });
  await baseline(workspaceOf(template), { sarif: ["scan.sarif"] });
  await dismissIn(template);
  template.write(scanned({ "app.py": HANDLER, "gone.py": null, "b.py": "eval(2)\n", "c.py": "eval(3)\n" }));
  ids.push(...(await decide(template)).findings.map(({ id }) => id));
});

/** Every file but the drafts, which nothing reads. Times and decision ids differ from run to run. */
function stateOf(project) {
  const names = readdirSync(project.root, { recursive: true }).filter(
    (name) => statSync(project.path(name)).isFile() && !/\.tmp$|^\.audit-draft/.test(name),
  );
  const steady = (text) => text.replace(/T[\d:.]+Z/g, "").replace(/[DR]-[0-9a-f]{12}/g, "ID");
  return names.map((name) => `${steady(name)}\n${steady(project.read(name))}`);
}

async function attempt(args, env) {
  const project = folder();
  cpSync(template.root, project.root, { recursive: true });
  const run = await project.reprieve("--root", ".", "--today", TODAY, ...args, { env });
  return { project, run };
}

/** Where Linux lets anyone mount a small disk of their own. */
const canMount = spawnSync("unshare", ["-rm", "mount", "-t", "tmpfs", "disk", scratch()]).status === 0;

const ON_A_SMALL_DISK = `set -e
mount -t tmpfs -o size=4m disk "$DISK"
cp -r "$TEMPLATE" "$DISK/project"
head -c "$ROOM" /dev/zero > "$DISK/room"
cat /dev/zero > "$DISK/filler" 2> /dev/null || rm "$DISK/room"
cd "$DISK/project"
trap 'cp -r . "$KEPT"' EXIT
"$@"`;

/** Runs a command on a real file system that has only this many pages left, and keeps what it leaves. */
async function attemptWithRoom(args, pages) {
  const project = folder();
  const env = { DISK: scratch(), TEMPLATE: template.root, KEPT: project.root, ROOM: String(pages * 4096) };
  const command = [process.execPath, join(DIST, "cli.js"), "--root", ".", "--today", TODAY, ...args];
  return { project, run: await run("unshare", ["-rm", "sh", "-c", ON_A_SMALL_DISK, "sh", ...command], { env }) };
}

const nameOf = (file) => file.slice(0, file.indexOf("\n"));

describe.each([
  ["dismiss", () => ["dismiss", ids[1], ids[3], "--reason", "Fine", "--sarif", "scan.sarif"]],
  ["reopen", () => ["reopen", ids[0], "--sarif", "scan.sarif"]],
  ["baseline", () => ["baseline", "scan.sarif", "--force"]],
  ["prune", () => ["prune", "scan.sarif", "--write"]],
  ["exception renew", () => ["exception", "renew", "EXC-001", "--review-by", "2027-09-01"]],
  ["check over its input", () => ["check", "scan.sarif", "--output", "scan.sarif", "--fail-on", "none"]],
  ["report", () => ["report", "scan.sarif", "--name", "app"]],
])("%s", (name, argsOf) => {
  test.each(["kill", "full"])("with a fault of the kind %s leaves each file as it was or whole", async (FAULT) => {
    const before = stateOf(template);
    const after = stateOf((await attempt(argsOf())).project);
    expect(after).not.toEqual(before);
    const NODE_OPTIONS = `--require "${join(ROOT, "__tests__/support/fault.cjs")}"`;
    for (let step = 1; ; step += name === "report" ? 3 : 1) {
      const { project, run } = await attempt(argsOf(), { FAULT, FAULT_AT: String(step), NODE_OPTIONS });
      const state = stateOf(project);
      if (run.code === 0) return expect([step > 1, state.toSorted()]).toEqual([true, after.toSorted()]);
      if (FAULT === "full") {
        expect([run.code, run.stderr]).toEqual([2, expect.stringContaining("the disk is full")]);
        expect(state.toSorted()).toEqual(before.toSorted());
      }
      // A kill can tear the log's last line, which is skipped on reading. Its earlier lines must all be there.
      expect(project.read(LOG).startsWith(template.read(LOG))).toBe(true);
      for (const file of state) if (nameOf(file) !== LOG) expect([...before, ...after]).toContain(file);
      for (const file of before) expect(state.map(nameOf)).toContain(nameOf(file));
      expect([0, after.filter((file) => file.startsWith("audit_")).length]).toContain(
        state.filter((file) => file.startsWith("audit_")).length,
      );
    }
  });

  (canMount ? test : test.skip)("on a disk that really fills changes nothing until there is room", async () => {
    const after = stateOf((await attempt(argsOf())).project);
    for (let pages = 0; ; pages += 1 + (pages >> 1)) {
      const { project, run } = await attemptWithRoom(argsOf(), pages);
      const state = stateOf(project).toSorted();
      if (run.code === 0) return expect([pages > 0, state]).toEqual([true, after.toSorted()]);
      expect([run.code, run.stderr]).toEqual([2, expect.stringContaining("the disk is full")]);
      expect(state).toEqual(stateOf(template).toSorted());
    }
  });
});
