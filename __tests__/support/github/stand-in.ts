// A stateful stand-in for one GitHub repository, on loopback: REST, GraphQL, artifact storage and git.
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { strToU8, zipSync } from "fflate";
import { TODAY } from "../project.ts";
import { Description } from "./description.ts";
import { answerGraphql } from "./graphql.ts";
import { demand, found, Refused } from "./refusals.ts";
import { Repository } from "./repository.ts";
import { OPERATIONS } from "./rest.ts";

let description = null;

export class StandIn {
  fullName = "acme/app";
  bot = "github-actions[bot]";
  roles = { alice: "write", bob: "write", maria: "maintain", root: "admin", rita: "read", tara: "triage" };
  pulls = [];
  issues = [];
  runs = [];
  artifacts = [];
  statuses = [];
  /** Paths whose patch GitHub withholds, as it does for large files. */
  withoutPatch = [];
  /** The name of each API request: an OpenAPI operation, or a GraphQL one as `graphql/Name`. */
  calls = [];
  /** Whatever GitHub's descriptions have against a request or an answer. Must stay empty. */
  violations = [];
  /** Requests left before the primary rate limit. */
  remaining = 1000;
  repository = new Repository(this.fullName);
  #tokens = new Map();
  #interceptors = [];
  #clock = Date.parse(`${TODAY}T09:00:00Z`);
  // Real ids no longer fit in 32 bits.
  #lastId = 5_000_000_000;
  #lastNumber = 0;

  /** `enterprise` lays the API out as GitHub Enterprise Server does. */
  static async start({ enterprise = false } = {}) {
    description ??= new Description(Object.keys(OPERATIONS));
    const hub = new StandIn();
    hub.server = createServer((request, response) => hub.#answer(request, response));
    await new Promise((resolve) => hub.server.listen(0, "127.0.0.1", resolve));
    hub.url = `http://127.0.0.1:${hub.server.address().port}`;
    hub.apiUrl = enterprise ? `${hub.url}/api/v3` : hub.url;
    hub.graphqlUrl = enterprise ? `${hub.url}/api/graphql` : `${hub.url}/graphql`;
    return hub;
  }

  stop() {
    this.server.closeAllConnections();
    return new Promise((resolve) => this.server.close(resolve));
  }

  token(permissions) {
    const token = `stand-in-token-${this.#tokens.size}`;
    this.#tokens.set(token, { metadata: "read", ...permissions });
    return token;
  }

  /** Runs `hook` before each of the next `times` requests of this name. `git` names every fetch. */
  before(name, hook, times = Number.POSITIVE_INFINITY) {
    this.#interceptors.push({ name, hook, times });
  }

  fail(name, refusal, times = undefined) {
    const hook = () => {
      throw refusal;
    };
    this.before(name, hook, times);
  }

  recover() {
    this.#interceptors = [];
  }

  now() {
    this.#clock += 1000;
    return new Date(this.#clock).toISOString().replace(".000", "");
  }

  passMinutes(minutes) {
    this.#clock += minutes * 60_000;
  }

  nextNumber() {
    return ++this.#lastNumber;
  }

  pull(number) {
    return found(this.pulls.find((pull) => pull.number === number));
  }

  run(id) {
    return found(this.runs.find((run) => run.id === id));
  }

  ownerOf(pull) {
    return pull.fork ? pull.author : "acme";
  }

  repositoryIdOf(pull) {
    return pull.fork ? 1000 + Buffer.from(pull.author).readUInt16BE() : 1;
  }

  filesOf(pull, head = pull.heads.at(-1)) {
    return this.repository
      .patches("main", head)
      .map((file) => (this.withoutPatch.includes(file.filename) ? { filename: file.filename } : file));
  }

  addPull({ author, branch, fork = false, state = "open" }) {
    const empty = { heads: [], comments: [], threads: [], reviews: [], queued: false };
    this.pulls.push({ number: this.nextNumber(), author, branch, fork, state, ...empty });
    return this.pulls.at(-1);
  }

  addComment(pull, author, body, thread = undefined) {
    const number = ++this.#lastId;
    const url = `${this.url}/${this.fullName}/pull/${pull.number}#${thread ? "discussion_r" : "issuecomment-"}${number}`;
    const fresh = { at: this.now(), editedAt: null, editor: null, reactions: [] };
    const comment = { id: `C_${number}`, number, url, author, body, thread, ...fresh };
    (thread ?? pull).comments.push(comment);
    return comment;
  }

  addThread(pull, author, { path, line, body }) {
    const thread = { id: `T_${++this.#lastId}`, path, line, resolved: false, comments: [] };
    pull.threads.push(thread);
    this.addComment(pull, author, body, thread);
    return thread;
  }

  edit(comment, editor, body) {
    return Object.assign(comment, { body, editor, editedAt: this.now() });
  }

  commentNumbered(number, inThread) {
    const holders = inThread ? this.pulls.flatMap((pull) => pull.threads) : this.pulls;
    return found(holders.flatMap((holder) => holder.comments).find((comment) => comment.number === number));
  }

  addRun(pull, actor) {
    const waiting = { status: "queued", gateStatus: "queued", conclusion: null, attempt: 1, reruns: [] };
    this.runs.push({ id: ++this.#lastId, pull, head: pull.heads.at(-1), actor, at: this.now(), ...waiting });
    return this.runs.at(-1);
  }

  /** As actions/upload-artifact does with `overwrite: true`. */
  upload(run, name, text) {
    this.artifacts = this.artifacts.filter((each) => each.run !== run || each.name !== name);
    const zip = zipSync({ "findings.json": strToU8(text) });
    this.artifacts.push({ id: ++this.#lastId, run, name, zip, at: this.now(), expired: false });
  }

  async #intercept(name) {
    for (const interceptor of this.#interceptors) {
      const fits = typeof interceptor.name === "string" ? interceptor.name === name : interceptor.name.test(name);
      if (fits && interceptor.times-- > 0) await interceptor.hook();
    }
  }

  #permissionsOf(request) {
    const sent = request.headersDistinct.authorization ?? [];
    if (sent.length > 1) throw new Refused(400, "Duplicate header: Authorization");
    const [scheme, value] = (sent[0] ?? "").split(" ");
    const token = /^basic$/i.test(scheme) ? atob(value).replace("x-access-token:", "") : value;
    if (!this.#tokens.has(token)) throw new Refused(401, "Bad credentials");
    return this.#tokens.get(token);
  }

  async #answer(request, response) {
    const send = (status, data, headers = {}) =>
      response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(data));
    try {
      const url = new URL(request.url, this.url);
      const body = await buffer(request);
      if (url.pathname.startsWith("/storage/")) {
        const { zip } = found(this.artifacts.find(({ id }) => url.pathname === `/storage/${id}`));
        return response.writeHead(200, { "content-type": "application/zip" }).end(zip);
      }
      const permissions = this.#permissionsOf(request);
      if (url.pathname.startsWith(`/${this.fullName}.git/`)) {
        await this.#intercept("git");
        demand(permissions, "contents: read");
        return this.repository.serve(request, url, body, response);
      }
      if (request.headers["x-github-api-version"] !== "2022-11-28") this.violations.push(`${url}: no API version`);
      const json = body.length > 0 ? JSON.parse(body.toString()) : undefined;
      const isGraphql = request.method === "POST" && url.href === this.graphqlUrl;
      send(
        ...(await (isGraphql ? this.#graphql(permissions, json) : this.#rest(permissions, request.method, url, json))),
      );
    } catch (thrown) {
      if (!(thrown instanceof Refused) && thrown.code !== "ECONNRESET") this.violations.push(thrown.stack);
      send(thrown.status ?? 500, { message: thrown.message }, thrown.headers);
    }
  }

  async #admit(name) {
    this.calls.push(name);
    if (this.remaining-- <= 0) {
      const headers = {
        "x-ratelimit-remaining": "0",
        "x-ratelimit-reset": String(Math.floor(Date.now() / 1000) + 3000),
      };
      throw new Refused(403, "API rate limit exceeded for installation", { headers });
    }
    await this.#intercept(name);
  }

  async #graphql(permissions, json) {
    const name = `graphql/${/^(?:query|mutation) (\w+)/.exec(json.query)[1]}`;
    await this.#admit(name);
    const { answer, faults } = answerGraphql(this, permissions, json);
    this.violations.push(...faults.map((fault) => `${name}: ${fault}`));
    return [200, answer];
  }

  async #rest(permissions, method, url, json) {
    const path = url.href.startsWith(this.apiUrl) ? url.href.slice(this.apiUrl.length).split("?")[0] : "";
    const route = description.route(method, path);
    if (!route) throw new Error(`the stand-in does not play ${method} ${url.pathname}`);
    const { operation, named } = route;
    await this.#admit(operation.id);
    const texts = { ...Object.fromEntries(url.searchParams), ...named };
    const { parameters, faults } = description.readRequest(operation, texts, json);
    this.violations.push(...faults.map((fault) => `${operation.id}: ${fault}`));
    if (`${parameters.owner}/${parameters.repo}` !== this.fullName) throw new Refused(404, "Not Found");
    const [needed, act] = OPERATIONS[operation.id];
    demand(permissions, needed);
    const links = {};
    const page = (items) => {
      const size = Math.min(parameters.per_page ?? 30, 100);
      const at = parameters.page ?? 1;
      url.searchParams.set("page", at + 1);
      if (at * size < items.length) links.link = `<${url}>; rel="next"`;
      return items.slice((at - 1) * size, at * size);
    };
    const [status, value, headers] = act(this, { ...parameters, ...json }, page);
    const written = description.writeResponse(operation, status, value);
    this.violations.push(...written.faults.map((fault) => `${operation.id}: ${fault}`));
    await this.#intercept(`after ${operation.id}`);
    return [status, written.data, { ...headers, ...links }];
  }
}
