// A checkout on a Windows drive, seen through the Source interface.
import { SourceFile } from "../../src/model/source.ts";
import { parseLog } from "../../src/sarif/log.ts";
import { readLogs } from "../../src/sarif/read.ts";
import { result, sarif } from "../support/fixtures.ts";

const FILES = ["src/My App/main.cs", "tools/gen.cs"];
const source = {
  root: "D:/a/App/App",
  exists: (path) => FILES.includes(path),
  file: (path) => (FILES.includes(path) ? new SourceFile(path, "x\r\n") : undefined),
  paths: () => FILES,
};

function pathOf(uri, { root = null, ...options } = {}, uriBaseId = undefined) {
  const locations = [{ physicalLocation: { artifactLocation: { uri, uriBaseId } } }];
  const log = parseLog(JSON.stringify(sarif([result("r", uri, 1, { locations })], options)), "scan.sarif");
  return readLogs([{ log, name: null, root, full: false }], source).findings[0].path;
}

test.each([
  "D:\\a\\App\\App\\src\\My App\\main.cs",
  "d:\\A\\app\\APP\\src\\My App\\main.cs",
  "file:///D:/a/App/App/src/My%20App/main.cs",
  "file:///d%3A/a/App/App/src/My%20App/main.cs",
  "file://D:/a/App/App/src/My%20App/main.cs",
  "\\\\?\\D:\\a\\App\\App\\src\\My App\\main.cs",
  "\\\\server\\share\\App\\src\\My App\\main.cs",
  "/mnt/d/a/App/App/src/My App/main.cs",
  ".\\src\\My App\\main.cs",
  "src%5CMy%20App%5Cmain.cs",
])("%s is in the checkout", (uri) => {
  expect(pathOf(uri)).toBe("src/My App/main.cs");
});

test("a base or a source root may be on a drive", () => {
  expect(pathOf("gen.cs", { originalUriBaseIds: { S: { uri: "file:///d:/a/App/App/tools/" } } }, "S")).toBe(
    "tools/gen.cs",
  );
  expect(pathOf("new.cs", { root: "D:\\a\\App\\App\\tools" })).toBe("tools/new.cs");
  expect(pathOf("C:\\build\\tools\\new.cs", { root: "c:\\Build\\" })).toBe("tools/new.cs");
  expect(pathOf("new.cs", { root: ".\\tools\\" })).toBe("tools/new.cs");
});

test("a file on another drive stays as it is", () => {
  expect(pathOf("E:\\sdk\\lib.cs")).toBe("E:/sdk/lib.cs");
});
