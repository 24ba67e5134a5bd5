// A loopback server that speaks both providers' APIs, and answers each step of the judge from a script.
import { createServer } from "node:http";

const RAW = Symbol("raw");
/** Answers that are not the step's JSON. */
export const says = (text) => ({ [RAW]: { text } });
export const httpError = (status, message, headers = {}) => ({ [RAW]: { status, message, headers } });
export const body = (text) => ({ [RAW]: { body: text } });
export const REFUSES = { [RAW]: { text: "", stop: ["refusal", "content_filter"] } };
export const RUNS_ON = { [RAW]: { text: '{"explanation": "It', stop: ["max_tokens", "length"] } };
export const HANGS = { [RAW]: { hangs: true } };

export const sweep = (more = {}) => ({
  states: { place: true, mechanism: true, impact: true },
  file: "",
  function: "",
  contradiction: [],
  severity: "unstated",
  impact: "high",
  likelihood: "medium",
  outsideClaims: [],
  ...more,
});
export const roles = (role, conduct, nothingElse = false) => ({ explanation: "Who acts.", role, conduct, nothingElse });
export const checked = (result, citations = [], reliesOn = []) => ({
  explanation: "What the code shows.",
  citations,
  reliesOn,
  result,
});
export const neutral = (ruling, confidence = "high", severity = "low") => ({
  explanation: "Both sides were weighed.",
  ruling,
  severity,
  confidence,
});
export const looks = (...lookups) => ({ lookups });

const offered = ({ schema }, field) => schema.properties[field].items.enum;

/** Without a script, every step answers and no reason holds. */
const DEFAULTS = {
  docs: { paragraphs: ["A vault for deposits."] },
  context: { roles: ["The owner sets the fee."], outside: [] },
  sweep: sweep(),
  roles: roles("none", "not-needed"),
  "web-search": [],
  research: { explanation: "Nothing found.", citations: [], urls: [], status: "unverified" },
  select: (call) => ({ ids: offered(call, "ids").slice(0, 3) }),
  generate: { reasons: ["First idea.", "Second idea.", "Third idea.", "Fourth idea."] },
  filter: (call) => ({ ids: offered(call, "ids").slice(0, 3) }),
  check: checked("FAILS"),
  confirmation: (call) => ({
    explanation: "The guards are real.",
    upheld: offered(call, "upheld"),
    ruling: "INVALID",
    severity: "info",
  }),
  "neutral-judge": neutral("VALID"),
};

/** `script` holds, by step or under `all`, an answer or a function from the call to one. It may be changed later. */
export async function scriptedModel(script = {}) {
  const calls = [];
  const server = createServer(async (request, response) => {
    const chunks = [];
    for await (const chunk of request) chunks.push(chunk);
    const call = readCall(request, Buffer.concat(chunks).toString());
    calls.push(call);
    const play = (entry) => (typeof entry === "function" ? entry(call) : entry);
    const answer = (await play(script.all)) ?? (await play(script[call.step])) ?? play(DEFAULTS[call.step]);
    const raw = answer[RAW] ?? { text: JSON.stringify(call.schema?.properties.next ? { next: answer } : answer) };
    if (raw.hangs) return;
    response.writeHead(raw.status ?? 200, {
      "content-type": "application/json",
      "retry-after-ms": "1",
      ...raw.headers,
    });
    const reply = raw.status
      ? { error: { message: raw.message } }
      : call.anthropic
        ? message(call, raw, answer)
        : completion(raw);
    response.end(raw.body ?? JSON.stringify(reply));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}/v1`,
    script,
    calls,
    of: (step) => calls.filter((call) => call.step === step),
    sent: () => calls.map((call) => call.raw).join("\n"),
    close: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };
}

function readCall({ url, headers }, raw) {
  const sent = JSON.parse(raw);
  const anthropic = url === "/v1/messages";
  const system = (anthropic ? sent.system : sent.messages[0].content) ?? "";
  const turns = sent.messages.filter((turn) => turn.role !== "system").map((turn) => turn.content);
  return {
    url,
    headers,
    raw,
    sent,
    anthropic,
    turns,
    step: /^Step: (.*)$/m.exec(system)?.[1] ?? "web-search",
    schema: system === "" ? undefined : JSON.parse(system.split("\n").at(-1)),
    /** The id of the reason that a checker is given. */
    reason: /Reason to test:\n.*\n(\S+): /.exec(turns[0])?.[1],
  };
}

function message(call, { text, stop = ["end_turn"] }, answer) {
  const cite = (passage) => ({ type: "web_search_result_location", title: null, encrypted_index: "x", ...passage });
  const citations = call.step === "web-search" && Array.isArray(answer) ? answer.map(cite) : null;
  return {
    id: "msg_1",
    type: "message",
    role: "assistant",
    model: call.sent.model,
    content: [
      { type: "thinking", thinking: "", signature: "x" },
      { type: "text", text, citations },
    ],
    stop_reason: stop[0],
    usage: { input_tokens: 100, output_tokens: 10 },
  };
}

function completion({ text, stop = ["", "stop"] }) {
  return {
    id: "chatcmpl-1",
    object: "chat.completion",
    choices: [{ index: 0, finish_reason: stop[1], message: { role: "assistant", content: text, refusal: null } }],
    usage: { prompt_tokens: 100, completion_tokens: 10 },
  };
}
