import { location, matches, result, sarif } from "../support/fixtures.ts";
import { Project, TODAY } from "../support/project.ts";

/** Runs `report`, and reads the folder that it says it wrote. */
export async function report(project, ...args) {
  const inputs = args.length === 0 || args[0].startsWith("--") ? ["scan.sarif", ...args] : args;
  const ran = await project.reprieve("report", "--today", TODAY, ...inputs);
  const folder = /^Wrote (.+);/m.exec(ran.stdout)?.[1];
  if (folder === undefined) return ran;
  const read = (name) => project.read(`${folder}/${name}`);
  return { ...ran, folder, read, audit: JSON.parse(read("audit.json")), markdown: read("REPORT.md") };
}

export function section(markdown, title) {
  return markdown.split(/^## /m).find((part) => part.startsWith(`${title}\n`));
}

/** The files, with a scan that flags each call of eval. */
export function scanned(files, options = {}) {
  return { ...files, "scan.sarif": sarif(matches(files, /eval\(.*?\)/.source), options) };
}

export const HOSTILE =
  '=1+1 </script><!-- <img src=x onerror="document.title=1"> [a](javascript:alert(1)) | `x` ```\n# Heading\n\u202e';

/** Hostile text in every field that a scanner or a user fills. */
export function hostileProject() {
  const path = "a|<b>`[x](y).js";
  const flow = [
    {
      threadFlows: [{ locations: [{ location: { ...location(path, { startLine: 1 }), message: { text: HOSTILE } } }] }],
    },
  ];
  const fields = { message: { text: HOSTILE }, codeFlows: flow, fixes: [{ description: { text: HOSTILE } }] };
  const rule = (id, helpUri) => ({
    id,
    helpUri,
    shortDescription: { text: HOSTILE },
    help: { text: HOSTILE },
    properties: { tags: [`CWE-1: ${HOSTILE}`] },
  });
  return new Project({
    [path]: 'eval("</script><img src=x>```");\nrun();\n',
    "scan.sarif": sarif(
      [
        result("<b>r</b>", path, 1, fields),
        result("safe", path, 2, { suppressions: [{ kind: "external", justification: HOSTILE }] }),
      ],
      {
        tool: "<i>Tool</i>|",
        rules: [rule("<b>r</b>", "javascript:alert(1)"), rule("safe", "https://example.com/rule")],
      },
    ),
  });
}
