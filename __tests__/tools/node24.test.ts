import { HANDLER, scanned } from "../support/dismissing.ts";
import { installFrom } from "../support/package.ts";
import { node24 } from "../support/tools.ts";

test.each(["tarball", "git"])("installed from a %s on Node 24, the command dismisses with a grammar", async (way) => {
  const { project, reprieve } = await installFrom(way, scanned({ "app.py": HANDLER }), node24());
  const check = async () => JSON.parse((await reprieve("check", "scan.sarif", "--format", "json")).stdout);
  await reprieve("dismiss", ...(await check()).findings.map(({ id }) => id), "--reason", "Admins only");
  project.write(scanned({ "app.py": `# A new comment\n${HANDLER.replace("eval(text)", "eval( text, )")}` }));
  expect(await check()).toMatchObject({ gate: "pass", counts: { suppressed: 2 } });
});
