import crypto from "node:crypto";

// crypto.hash is several times faster on short input, and arrived in Node 20.12.
const sha256: (text: string) => string =
  typeof crypto.hash === "function"
    ? (text) => crypto.hash("sha256", text)
    : (text) => crypto.createHash("sha256").update(text).digest("hex");

/** The first `length` hex digits of the text's SHA-256. Stored formats depend on this never changing. */
export function digest(text: string, length = 32): string {
  return sha256(text).slice(0, length);
}
