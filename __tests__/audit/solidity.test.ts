import { result, sarif } from "../support/fixtures.ts";
import { Project } from "../support/project.ts";
import { report } from "./auditing.ts";

const BASE = `interface I { function abstractOnly() external; }
contract Base {
  address owner;
  uint private hidden;
  uint constant MAX = 1;
  constructor() { owner = msg.sender; }
}`;

const POOL = `import "./Base.sol";
contract Pool is Base {
  mapping(address => S) stakes;
  uint[] queue;
  uint total;
  uint other;
  function put(uint a) external payable only(ADMIN) { stakes[msg.sender].sum += a; queue.push(a); }
  function put(address a, uint total) public { total = 1; delete stakes[a]; }
  function peek() external view returns (uint other) { other = total; }
  function swap() internal { (total, owner) = (other, owner); }
  function scoped() private { { uint other; other = 1; } other + queue[0]++; }
  function later() private { { uint other; } ++other; }
  receive() external payable {}
}`;

test("the matrix lists what can be called, and the state table who writes each variable", async () => {
  const { audit, read, markdown } = await report(
    new Project({
      "foundry.toml": "",
      "src/Base.sol": BASE,
      "src/Pool.sol": POOL,
      "src/Broken.sol": "contract {{ function (",
      "lib/dep/Dep.sol": "contract Dep { function f() public {} }",
      "scan.sarif": sarif([result("tx-origin", "src/Pool.sol", 7), result("b", "src/Pool.sol", 8)]),
    }),
  );
  const { entryPoints, state, leftOut, unparsed } = audit.contracts;
  expect(
    entryPoints.map((each) => [each.signature, each.mutability, each.modifiers, each.findings, each.worksheet]),
  ).toEqual([
    ["put(uint)", "payable", ["only(ADMIN)"], ["F-001"], "worksheets/Pool.put.md"],
    ["put(address,uint)", "nonpayable", [], ["F-002"], "worksheets/Pool.put-2.md"],
    ["peek()", "view", [], [], null],
    ["receive()", "payable", [], [], null],
  ]);
  expect(Object.fromEntries(state.map(({ name, writers }) => [name, writers]))).toEqual({
    owner: ["constructor()", "Pool.swap()"],
    hidden: [],
    MAX: ["(its declaration)"],
    stakes: ["put(uint)", "put(address,uint)"],
    queue: ["put(uint)", "scoped()"],
    total: ["swap()"],
    other: ["later()"],
  });
  expect({ leftOut, unparsed }).toEqual({ leftOut: 1, unparsed: ["src/Broken.sol"] });
  expect(read("worksheets/Pool.put-2.md")).toContain("[F-002](../SECURITY-ISSUE-002.md)");
  expect(markdown).toContain("Access Control Vulnerabilities | Found");
});
