import type { Part } from "../model/anchor.ts";
import { digest } from "../model/digest.ts";
import { byPosition, type Finding, type Span } from "../model/finding.ts";
import { addTo, groupBy, memo } from "../model/grouping.ts";
import type { Secrets } from "../model/secrets.ts";
import type { Source } from "../model/source.ts";
import { Code, type Setting } from "./code.ts";

/** A finding as the code now stands. */
export interface Sighting extends Setting {
  finding: Finding;
}

/** After this many searches for one rule, reading all of its files once is cheaper than sifting them again. */
const SIFTS = 20;

/** What a file must hold to define this function. */
function spellingOf(symbol: string): string {
  return /^[\w$.]+$/.test(symbol) ? symbol.slice(symbol.lastIndexOf(".") + 1) : "";
}

function ruleKey(tool: string, rule: string): string {
  return `${tool}\0${rule}`;
}

/** A run's findings against the checkout. Parses a file only when asked about it, and once. */
export class Survey {
  readonly source: Source;
  readonly #findings: readonly Finding[];
  readonly #secrets: Secrets;
  #byRule: Map<string, Map<string | null, Finding[]>> | undefined;
  readonly #fileDigests = new Map<string, string>();
  readonly #code = new Map<string, Promise<Code | undefined>>();
  readonly #sightings = new Map<readonly Finding[], Promise<Sighting[]>>();
  readonly #searches = new Map<
    string,
    { unread: Set<string | null>; sifts: number; byIdentity: Map<string, Sighting[]> }
  >();

  constructor(findings: readonly Finding[], source: Source, secrets: Secrets) {
    this.#findings = findings;
    this.source = source;
    this.#secrets = secrets;
  }

  #filesOf(tool: string, rule: string): Map<string | null, Finding[]> {
    this.#byRule ??= new Map(
      [...groupBy(this.#findings, (finding) => ruleKey(finding.tool.key, finding.rule.key))].map(([key, findings]) => [
        key,
        groupBy(findings, ({ path }) => path),
      ]),
    );
    return this.#byRule.get(ruleKey(tool, rule)) ?? new Map();
  }

  findingsAt(tool: string, rule: string, path: string | null): readonly Finding[] {
    return this.#filesOf(tool, rule).get(path) ?? [];
  }

  /** The findings of one rule in one file, down the file. */
  sightingsAt(tool: string, rule: string, path: string | null): Promise<Sighting[]> {
    const findings = this.findingsAt(tool, rule, path);
    return memo(this.#sightings, findings, async () => {
      const sightings: Sighting[] = [];
      for (const finding of findings.toSorted(byPosition))
        sightings.push({ ...(await this.#settingOf(finding)), finding });
      return sightings;
    });
  }

  /** The findings with this identity in any file. */
  async sightingsOf(tool: string, rule: string, symbol: string, flagged: string): Promise<Sighting[]> {
    const search = memo(this.#searches, ruleKey(tool, rule), () => ({
      unread: new Set(this.#filesOf(tool, rule).keys()),
      sifts: 0,
      byIdentity: new Map(),
    }));
    const name = search.sifts++ < SIFTS ? spellingOf(symbol) : "";
    for (const path of search.unread) {
      if (name !== "" && !(path !== null && this.source.file(path)?.text.includes(name))) continue;
      search.unread.delete(path);
      for (const sighting of await this.sightingsAt(tool, rule, path))
        addTo(search.byIdentity, `${sighting.symbol}\0${sighting.flagged}`, sighting);
    }
    return search.byIdentity.get(`${symbol}\0${flagged}`) ?? [];
  }

  async furtherOf({ path, span, subject }: Finding): Promise<Part[]> {
    return (span && subject !== "dependency" && (await this.#codeOf(path))?.furtherOf(span)) || [];
  }

  /** Whether a place no longer exists: its file is gone, or no longer has the function. */
  async isGone(path: string | null, symbol: string): Promise<boolean> {
    if (path === null) return false;
    return !this.source.exists(path) || (symbol !== "" && ((await this.#codeOf(path))?.lacks(symbol) ?? false));
  }

  /** Whether any file of this kind defines the function, flagged or not. */
  async isDefined(likePath: string, symbol: string, unchanged?: string): Promise<boolean> {
    const extension = likePath.slice(likePath.lastIndexOf("."));
    for (const path of this.source.paths()) {
      if (!path.endsWith(extension) || !this.source.file(path)?.text.includes(spellingOf(symbol))) continue;
      if ((await this.#codeOf(path))?.defines(symbol, unchanged)) return true;
    }
    return false;
  }

  /** Empty when there is no such text file. */
  fileDigest(path: string | null): string {
    if (path === null) return "";
    return memo(this.#fileDigests, path, () => {
      const file = this.source.file(path);
      return file ? digest(this.#secrets.seal(file.text, path)) : "";
    });
  }

  /** Everything that a sighting is worked out from, so equal snapshots mean equal sightings. */
  snapshotOf(finding: Finding): string {
    const place = (path: string | null, span: Span | null): unknown[] => [
      this.fileDigest(path),
      span?.line,
      span?.column,
      span?.endLine,
      span?.endColumn,
    ];
    const steps = finding.steps.map(({ path, span }) => place(path, span));
    return digest(
      JSON.stringify([
        place(finding.path, finding.span),
        finding.detail,
        finding.message,
        this.#reported(finding),
        steps,
      ]),
    );
  }

  #reported({ snippet, path }: Finding): string {
    return this.fileDigest(path) === "" ? this.#secrets.seal(snippet ?? "", path).trim() : "";
  }

  #codeOf(path: string | null): Promise<Code | undefined> {
    if (path === null) return Promise.resolve(undefined);
    return memo(this.#code, path, async () => {
      const file = this.source.file(path);
      const seal = this.#secrets.areIn(path)
        ? (text: string) => this.#secrets.seal(text, path)
        : (text: string) => text;
      return file && new Code(file, await this.source.outline(path), seal);
    });
  }

  async #settingOf(finding: Finding): Promise<Setting> {
    const { path, span, subject, detail, message } = finding;
    const identify = (...pieces: string[]): string => digest(JSON.stringify(pieces));
    const code = subject === "dependency" ? undefined : await this.#codeOf(path);
    if (!code) {
      const flagged =
        subject === "dependency"
          ? identify(subject, detail)
          : identify("no source", detail, subject === "code" ? message : "", this.#reported(finding));
      return { symbol: "", flagged, position: 0, reviewed: [] };
    }
    const setting = span ? code.settingOf(span) : code.whole();
    const reviewed = [...setting.reviewed];
    for (const part of await this.#flowOf(finding))
      if (!reviewed.some((known) => known.digest === part.digest)) reviewed.push(part);
    const flagged = identify(
      detail,
      subject === "element" ? "" : span ? setting.flagged : message,
      this.#sealsAt(finding),
    );
    return { ...setting, flagged, reviewed };
  }

  /** A secret may stand in a comment beside code, where no token would show that it is another one. */
  #sealsAt({ rule, path, span }: Finding): string {
    const lines =
      rule.secret && path !== null && span ? this.source.file(path)?.lines(span.line, span.endLine) : undefined;
    return [...new Set(this.#secrets.seal(lines ?? "", path).match(/\[secret \w{4}\]/g))].join();
  }

  async #flowOf({ steps, subject, path: ownPath, span: ownSpan }: Finding): Promise<Part[]> {
    const parts: Part[] = [];
    for (const { path, span } of steps) {
      const code = await this.#codeOf(path);
      // "… in Vault (Vault.sol#4-90)" only says where the finding is.
      if (subject === "element" && path === ownPath && ownSpan && code?.isContainer(span, ownSpan)) continue;
      const part = code?.stepAt(span) ?? { what: "a step", digest: digest(path) };
      parts.push({ what: `${part.what} in its data flow${path === ownPath ? "" : ` (${path})`}`, digest: part.digest });
    }
    return parts;
  }
}
