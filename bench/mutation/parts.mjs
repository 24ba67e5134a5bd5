// What is mutated, and the tests that are run against it. A mutant that survives costs every test that reaches it,
// so each part has only the tests that are about it.
const NORMALISER = "src/anchor/{commas,literals,normalise,parentheses,token}.ts";

export const PARTS = {
  triage: {
    mutate: ["src/triage/*.ts"],
    tests: [
      "triage/*",
      "suppressions/{exceptions,ignore-and-scanner,markers,settings}",
      "dismissals/{lapses,baseline-and-prune}",
      "triage/trust/policy",
      "sarif/specification",
    ],
  },
  trust: {
    // spot.ts only chooses the line for a review comment.
    mutate: ["src/triage/trust/*.ts", "!src/triage/trust/spot.ts"],
    tests: ["triage/trust/*"],
  },
  anchor: {
    mutate: ["src/anchor/*.ts", `!${NORMALISER}`],
    tests: ["anchor/!(normalise*|parentheses)", "dismissals/{lapses,baseline-and-prune}"],
  },
  further: {
    mutate: ["src/anchor/further/*.ts"],
    tests: ["anchor/{further*,known-answers,plain-lines}"],
  },
  normaliser: {
    mutate: [NORMALISER],
    tests: ["anchor/{normalise*,known-answers,secrets}"],
  },
};

/** Titles of tests on huge files, and of the table of edits in all but one language. */
export const TOO_SLOW = /file that is (minified|too large|deeply nested)|^a dismissal in a \.(?!py )/;
