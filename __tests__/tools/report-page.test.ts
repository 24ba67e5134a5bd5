import { pathToFileURL } from "node:url";
import { HOSTILE, hostileProject, report } from "../audit/auditing.ts";
import { launchChromium } from "../support/chromium.mjs";
import { exampleProject } from "../support/example.ts";
import { result, sarif } from "../support/fixtures.ts";
import { Project } from "../support/project.ts";

const [browser, example] = await Promise.all([launchChromium(), addressOf(exampleProject(), "scans")]);
let complaints = [];

async function addressOf(project, ...args) {
  const { folder } = await report(project, ...args);
  return pathToFileURL(project.path(`${folder}/report.html`)).href;
}

async function open(address, options = {}) {
  const page = await browser.newPage({ offline: true, ...options });
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("request", (request) => address.startsWith(request.url()) || complaints.push(request.url()));
  await page.goto(address);
  return page;
}

const labels = (page, selector = ".card") => page.locator(selector).evaluateAll((cards) => cards.map(({ id }) => id));

afterAll(() => browser.close());
beforeEach(() => {
  complaints = [];
});
afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  expect(complaints).toEqual([]);
});

test("each filter narrows both lists, and clearing brings them back", async () => {
  const page = await open(example);
  for (const [filter, value, expected] of [
    ["State", "resurfaced", ["F-004"]],
    ["Severity", "medium", ["F-005", "S-003", "S-004"]],
    ["Tool", "Slither", ["F-001", "S-005", "S-006", "S-007"]],
    ["Rule", "rules.sql-injection", ["F-002", "F-003"]],
  ]) {
    await page.getByLabel(filter, { exact: true }).selectOption(value);
    expect(await labels(page)).toEqual(expected);
    await page.getByRole("button", { name: "Clear filters" }).click();
    expect(await labels(page)).toHaveLength(12);
  }
});

test("a finding can be found and opened by keyboard, and its code is highlighted", async () => {
  const page = await open(example);
  await page.keyboard.press("/");
  await page.keyboard.type("cwe-89 withdrawals");
  expect(await page.getByRole("status").innerText()).toBe("1 of 12 findings: 1 visible, 0 suppressed");
  for (let presses = 0; presses < 12 && (await page.locator("summary:focus").count()) === 0; presses++)
    await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  expect(await page.locator("#F-003 mark .t-keyword").innerText()).toBe("return");
  expect(await labels(page, ".card[open]")).toEqual(["F-003"]);
});

test("it follows the dark preference, and reads without scripts", async () => {
  const dark = await open(example, { colorScheme: "dark" });
  expect(await dark.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe("rgb(16, 21, 29)");
  const still = await open(example, { javaScriptEnabled: false });
  expect(await still.locator(".card").count()).toBe(12);
  expect(await still.locator(".timeline li").first().innerText()).toMatch(/EXC-004[\s\S]*expired/);
});

test.each([320, 768])("nothing overflows a screen %i pixels wide", async (width) => {
  const page = await open(example, { viewport: { width, height: 700 } });
  await page.getByRole("button", { name: "Expand all" }).first().click();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
});

test("hostile text stays text, and the policy stops a script that is not the page's", async () => {
  const page = await open(await addressOf(hostileProject()));
  expect(await page.locator("#F-001").innerText()).toContain(HOSTILE.split("\n")[0]);
  expect(await page.locator("img, i, script:not(body > script)").count()).toBe(0);
  const hosts = await page.locator("a:not([href^='#'])").evaluateAll((links) => links.map(({ origin }) => origin));
  expect(hosts).toEqual(["https://example.com", "https://cwe.mitre.org"]);
  await expect(page.addScriptTag({ content: "document.title = 'ran'" })).rejects.toThrow();
  expect(await page.title()).toMatch(/^Security Audit Report/);
  complaints = [];
});

test("a long list grows on request, a link reaches past its end, and paper gets every finding open", async () => {
  const results = Array.from({ length: 130 }, (_slot, index) => result("r", `f${index}`, 1));
  const page = await open(`${await addressOf(new Project({ "scan.sarif": sarif(results) }))}#F-130`);
  await page.locator("summary:focus").waitFor();
  expect(await labels(page, ".card[open]:has(summary:focus)")).toEqual(["F-130"]);
  await page.locator("#findings").getByRole("button", { name: "Show 50 more" }).click();
  expect(await labels(page)).toHaveLength(101);
  await page.evaluate(() =>
    addEventListener("beforeprint", () => {
      window.printed = document.querySelectorAll(".card[open]").length;
    }),
  );
  await page.pdf();
  expect(await page.evaluate(() => window.printed)).toBe(130);
});
