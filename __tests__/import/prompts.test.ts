import { load } from "js-yaml";
import { CLEAR, CTRL_C, converse, ENTER } from "../support/converse.ts";
import { Project } from "../support/project.ts";

const LIST = { ".trivyignore": "CVE-2026-0001\n\n# Never parsed\nCVE-2026-0002 exp:2027-03-02\n" };
const IMPORT = ["import", ".trivyignore"];

test("on a terminal it asks for what entries lack, and keeps what they have", async () => {
  const project = new Project(LIST);
  const { code, unasked } = await converse(project, IMPORT, [
    ["1 entry has no reason", `-${ENTER}`],
    ["A reason is required", `${CLEAR}Not reachable${ENTER}`],
    ["1 entry has no expiry", ENTER],
  ]);
  expect([code, unasked]).toEqual([0, []]);
  expect(project.list("exceptions").map((name) => load(project.read(`exceptions/${name}`)))).toMatchObject([
    { check_id: "CVE-2026-0001", justification: "Not reachable", review_by: "2027-04-15" },
    { check_id: "CVE-2026-0002", justification: "Never parsed", review_by: "2027-03-01" },
  ]);
});

test("giving up at a question imports nothing", async () => {
  const project = new Project(LIST);
  const { unasked } = await converse(project, IMPORT, [
    ["no reason", `Not reachable${ENTER}`],
    ["no expiry", CTRL_C],
  ]);
  expect([unasked, project.list("exceptions")]).toEqual([[], []]);
});
