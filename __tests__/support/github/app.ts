// The small application that the stories are about, and a story that ends with each test.
import { Story } from "./story.ts";

export const APP = `import ast


def greet(name):
    return "hello " + name
`;

export const GUARDED = `${APP}

def calculate(text):
    if not text.isdigit():
        raise ValueError(text)
    return eval(text)
`;

export const UNGUARDED = GUARDED.replace(/ {4}if not.*\n.*\n/, "");

export const REASON = "the guard lets only digits through";

/** Gives a `start(files)` whose stories are stopped after each test, and must have broken none of GitHub's rules. */
export function stories() {
  const started = [];
  afterEach(async () => {
    for (const story of started.splice(0)) expect(await story.end()).toEqual([]);
  });
  return async (files = {}, options = {}) => {
    started.push(await Story.start({ "app.py": APP, ...files }, options));
    return started.at(-1);
  };
}

/** A pull request that adds one finding, after its first check. */
export async function redPull(story, author = "alice", options = {}) {
  const pull = story.open(author, { "app.py": GUARDED }, options);
  const ran = await story.gate(pull);
  return { pull, ran, thread: pull.threads[0], id: ran.report.findings[0].id };
}

export function functions(count, call = "eval") {
  return Array.from({ length: count }, (_, at) => `def f${at}(x):\n    return ${call}(x + ${at})\n\n\n`).join("");
}
