// Gives the tests jest's globals under mocha, which can run them again and again in one process.
import { expect } from "expect";
import { NeedsProcess } from "./no-processes.mjs";
import { TOO_SLOW } from "./parts.mjs";

const withEach = (define) =>
  Object.assign(define, {
    each: (rows) => (title, body) => {
      for (const row of rows) {
        const values = Array.isArray(row) ? row : [row];
        define(
          title.replace("%s", () => String(values[0]).split("\n")[0]),
          () => body(...values),
        );
      }
    },
  });

/** The tests that `body` defines. Those that share a `beforeAll` become one, so that its coverage is theirs. */
function collect(body) {
  const outer = { test: globalThis.test, describe: globalThis.describe, beforeAll: globalThis.beforeAll };
  const [setUps, tests] = [[], []];
  Object.assign(globalThis, {
    expect,
    test: withEach((title, run) => tests.push({ title, run })),
    describe: withEach((title, inner) => {
      for (const each of collect(inner)) tests.push({ ...each, title: `${title}, ${each.title}` });
    }),
    beforeAll: (run) => setUps.push({ run }),
  });
  body();
  Object.assign(globalThis, outer);
  if (setUps.length === 0) return tests;
  const run = async () => {
    for (const step of [...setUps, ...tests]) await step.run();
  };
  return [{ title: tests[0].title, run }];
}

/** `files` maps each test file's name to its body. */
export function register(files) {
  for (const [name, body] of Object.entries(files)) {
    collect(body).forEach(({ title }, index) => {
      if (TOO_SLOW.test(title)) return;
      it(`${name} ${index + 1}: ${title}`, async function () {
        try {
          // Collected afresh, or what one run leaves in a file's variables would fail the next.
          await collect(body)[index].run();
        } catch (thrown) {
          if (thrown instanceof NeedsProcess) this.skip();
          throw thrown;
        }
      });
    });
  }
  // Neighbouring mutants tend to fail the same test, so the last one that failed goes first.
  after(function () {
    this.test.parent.tests.sort((a, b) => b.isFailed() - a.isFailed());
  });
}
