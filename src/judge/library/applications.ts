import type { Shelf } from "./reason.ts";

export const APPLICATIONS: Shelf = {
  input: {
    constant: "The value is a constant, or is built only from constants.",
    operator: "The value comes only from configuration or arguments that the operator of the program controls.",
    generated: "The program makes the value itself, and no outside text gets into it.",
    typed: "The value is a number, a boolean or an enum by then, and cannot carry a payload.",
  },
  sanitised: {
    upstream: "Every path to this line escapes or sanitises the value for this use.",
    allowlist: "The value is checked against a fixed list or a strict pattern first.",
    framework: "The framework or template engine escapes this output, and that is not switched off.",
    "confined-path": "The path is resolved and checked to lie within a fixed folder.",
  },
  sink: {
    parameterised: "Outside data goes in as bound parameters, never as part of the query's text.",
    "no-shell": "The program is fixed, no shell runs, and the arguments cannot be taken for options.",
    "safe-mode": "The parser or loader is set up so that the dangerous feature is off.",
    namesake: "The flagged call only shares its name with the dangerous one.",
  },
  reach: {
    "test-only": "The code is a test, a fixture or an example, and is not shipped.",
    "dead-code": "Nothing calls or exports this code.",
    "development-only": "It runs only in a development mode that production cannot turn on.",
    "unused-feature": "The project never uses the vulnerable part of the dependency.",
    "unaffected-version": "The version in use is not one of those affected.",
  },
  impact: {
    "not-security": "The hash or random value protects nothing: it is a cache key, a checksum or the like.",
    placeholder: "The supposed secret is a placeholder or a public identifier.",
    "no-gain": "Whoever can trigger it can already do the same by legitimate means.",
    "bounded-work": "The input's size is limited, so the work that it causes is small.",
  },
  protected: {
    middleware: "Middleware or a decorator enforces the missing check on every route that leads here.",
    handled: "The error or missing value is handled before it can do harm.",
    intended: "The project documents this behaviour as intended, together with its consequence.",
  },
};
