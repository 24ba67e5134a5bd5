import { CTRL_C, converse, DOWN, ENTER } from "../support/converse.ts";
import { HANDLER, scanned } from "../support/dismissing.ts";
import { Project } from "../support/project.ts";

const WALK = ["dismiss", "--sarif", "scan.sarif"];

test("the walk shows each finding's code, insists on a reason, and keeps what was answered before Ctrl-C", async () => {
  const project = new Project(scanned({ "app.py": HANDLER }));
  const steps = [
    ["What is it?", DOWN + DOWN + ENTER],
    ["Why?", ENTER],
    ["A reason is required", `Admins only${ENTER}`],
    ["2 of 2", CTRL_C],
  ];
  const { code, screen, unasked } = await converse(project, WALK, steps);
  expect([code, unasked]).toEqual([0, []]);
  expect(screen).toMatch(/4 \| +if not request\.user\.is_admin:[\s\S]*Dismissed 1 of 2 findings/);
  expect((await project.check()).findings.map(({ suppression }) => suppression)).toMatchObject([
    { reason: "Admins only", as: "accepted-risk" },
    null,
  ]);
});

test("a critical finding is hidden only after a second yes", async () => {
  const project = new Project(scanned({ "app.py": "eval(x)\n" }, { properties: { severity: "critical" } }));
  const answering = (answer) =>
    converse(project, WALK, [
      ["What is it?", DOWN + ENTER],
      ["Why?", `Only administrators can reach this.${ENTER}`],
      ["Hide it?", answer],
    ]);
  await answering(ENTER);
  expect((await project.check()).states).toEqual(["open"]);
  await answering("y");
  expect((await project.check()).states).toEqual(["suppressed"]);
});
