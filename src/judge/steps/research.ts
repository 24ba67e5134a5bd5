import * as z from "zod/mini";
import { digest } from "../../model/digest.ts";
import { memo } from "../../model/grouping.ts";
import { CLAIM_STATUSES, type Research } from "../../model/ruling.ts";
import { oneLine, shorten, some } from "../../model/wording.ts";
import { type Answer, prose, upTo, verbatim } from "../answer.ts";
import type { Court } from "../court.ts";
import { citations, HOW_TO_CITE, investigate } from "../investigate.ts";
import { data, sections } from "../prompt.ts";
import type { Trace } from "../trace.ts";
import type { OutsideClaim } from "./sweep.ts";

const RESEARCH = {
  step: "research",
  tier: "fast",
  instructions: `Find out whether a claim about an outside protocol or library is true. Use only the web passages given, \
the project's documents, and any copy of that protocol's code in the repository. What you remember is not evidence: \
with nothing to cite, the claim is unverified. ${HOW_TO_CITE} "urls" lists the passages that you rely on.`,
  schema: z.object({
    explanation: prose(500),
    citations,
    urls: upTo(3, verbatim(500)),
    status: z.enum(CLAIM_STATUSES),
  }),
} as const;

type Learnt = Omit<Research, "protocol" | "claim">;

/** Looks into each claim once in a run. A claim that was settled stays so while its evidence does. */
export class Researcher {
  readonly #court: Court;
  readonly #asked = new Map<string, Promise<Answer<Learnt>>>();

  constructor(court: Court) {
    this.#court = court;
  }

  async research(claim: OutsideClaim, trace: Trace): Promise<Research> {
    const key = digest(JSON.stringify(["research", claim.protocol.toLowerCase(), oneLine(claim.claim).toLowerCase()]));
    const learnt = trace.take("research", await memo(this.#asked, key, () => this.#learn(key, claim)));
    return { ...claim, status: "unverified", explanation: "", citations: [], urls: [], ...learnt };
  }

  async #learn(key: string, { protocol, claim }: OutsideClaim): Promise<Answer<Learnt>> {
    const { models, repository, memory, docs, webSearch } = this.#court;
    const kept = RESEARCH.schema.safeParse(memory.recall(key));
    const known = kept.success ? this.#settle(kept.data) : undefined;
    if (known && known.status !== "unverified") return { value: known };

    const question = data("Claim", `${protocol}: ${claim}`);
    const query = sections(
      "Search official documentation and source for whether this is true. Cite what you find.",
      question,
    );
    const web = webSearch ? await models.searchWeb(query) : { value: [] };
    const passages = web.value?.slice(0, 12) ?? [];
    const material = sections(
      question,
      data("Web passages", passages.map(({ url, text }) => `${url}\n${shorten(text, 1_000)}`).join("\n\n")),
      data("The project's documents", some(docs, 20)),
    );
    const { value, failure } = await investigate(models, repository, RESEARCH, material);
    if (!value) return { failure };
    const learnt = this.#settle({
      ...value,
      urls: value.urls.filter((url) => passages.some((each) => each.url === url)),
    });
    if (learnt.status !== "unverified") memory.keep(key, learnt);
    else if (web.failure) return { failure: `the web search failed: ${web.failure}` };
    return { value: learnt };
  }

  #settle(answer: z.output<typeof RESEARCH.schema>): Learnt {
    const cited = answer.citations.map((citation) => this.#court.repository.verify(citation));
    const backed = answer.urls.length > 0 || cited.some((citation) => citation.verified);
    return { ...answer, citations: cited, status: backed ? answer.status : "unverified" };
  }
}
