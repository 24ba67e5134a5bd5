// The suites in __tests__/tools need programs besides Node and git, so they run only when asked for.
const tools = process.env.REPRIEVE_SUITE === "tools";

export default {
  roots: ["<rootDir>/__tests__", "<rootDir>/src"],
  testMatch: [tools ? "**/__tests__/tools/**/*.test.ts" : "**/__tests__/**/*.test.ts"],
  testPathIgnorePatterns: tools ? [] : ["/__tests__/tools/"],
  extensionsToTreatAsEsm: [".ts"],
  transform: { "\\.ts$": ["@swc/jest", { jsc: { target: "es2022", parser: { syntax: "typescript" } } }] },
  globalSetup: "<rootDir>/__tests__/support/set-up.mjs",
  testTimeout: 600_000,
  maxWorkers: "100%",
};
