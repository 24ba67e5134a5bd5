// A small project, a scripted model, and the CLI pointed at both.
import { afterEach } from "@jest/globals";
import { matches, sarif } from "../support/fixtures.ts";
import { Project } from "../support/project.ts";
import { checked, scriptedModel } from "./scripted-model.ts";

export const VAULT = `contract Vault {
    mapping(address => uint256) balances;

    function withdraw() external nonReentrant {
        uint256 amount = balances[msg.sender];
        balances[msg.sender] = 0;
        payable(msg.sender).call{value: amount}("");
    }

    address owner;
    address timelock;
    address keeper;
}
`;
export const APP = `def total():
    formula = "1 + 1"
    return eval(formula)


def other(text):
    return eval(text)
`;
export const REPORT = "High: withdraw in src/Vault.sol can be re-entered, so an attacker drains every deposit.";
export const LOCK = { path: "src/Vault.sol", line: 4, quote: "external nonReentrant" };
export const CONSTANT = { path: "app.py", line: 2, quote: 'formula = "1 + 1"' };
export const KEY = "test-key-0123456789";

export const isSpecific = (call) => call.reason.startsWith("specific-");
export const genericHold =
  (citation = LOCK) =>
  (call) =>
    isSpecific(call) ? undefined : checked("HOLDS", [citation]);
export const specificHolds = (call) => (call.reason === "specific-1" ? checked("HOLDS", [LOCK]) : undefined);

export function scanned(text = APP, more = {}) {
  return { "app.py": text, "scan.sarif": sarif(matches({ "app.py": text }, "eval\\(\\w+\\)", "no-eval", more)) };
}

const servers = [];
afterEach(() => Promise.all(servers.splice(0).map((server) => server.close())));

export async function hearing(script = {}, files = { "src/Vault.sol": VAULT }, provider = "openai-compatible") {
  const model = await scriptedModel(script);
  servers.push(model);
  const project = new Project(files);
  const env = provider === "anthropic" ? { ANTHROPIC_API_KEY: KEY } : {};
  const flags = ["--provider", provider, "--base-url", model.url, "--model", "strong", "--fast-model", "fast"];
  const plain = (...args) => {
    const options = typeof args.at(-1) === "object" ? args.pop() : {};
    return project.reprieve("judge", ...flags, ...args, { env, ...options });
  };
  const judge = async (...args) => {
    const ran = await plain("--format", "json", ...args);
    const printed = JSON.parse(ran.stdout || "{}");
    return { ...ran, ...printed, first: printed.rulings?.[0] };
  };
  return { model, project, flags, plain, judge, rule: async (text = REPORT) => (await judge("--text", text)).first };
}
