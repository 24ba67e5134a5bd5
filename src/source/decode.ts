import { isAscii, isUtf8 } from "node:buffer";
import type { SourceFile } from "../model/source.ts";

export interface Decoded {
  /** Still with its byte-order mark. */
  text: string;
  encoding: SourceFile["encoding"];
}

/** UTF-8, UTF-16 of either byte order, or else one character a byte, so that no two files read the same. */
export function decodeExactly(bytes: Buffer): Decoded {
  const [first, second, third, fourth] = bytes;
  const little = (first === 0xff && second === 0xfe) || (!!first && second === 0 && !!third && fourth === 0);
  const big = (first === 0xfe && second === 0xff) || (first === 0 && !!second && third === 0 && !!fourth);
  if (little) return { text: bytes.toString("utf16le"), encoding: "utf16le" };
  if (big) {
    const swapped = Buffer.from(bytes.subarray(0, bytes.length & ~1)).swap16();
    return { text: swapped.toString("utf16le"), encoding: "utf16le" };
  }
  if (isAscii(bytes)) return { text: bytes.toString("latin1"), encoding: "utf8" };
  return isUtf8(bytes)
    ? { text: bytes.toString("utf8"), encoding: "utf8" }
    : { text: bytes.toString("latin1"), encoding: "latin1" };
}

/** What Windows-1252 puts at 0x80 to 0x9f. Node's TextDecoder gets these wrong in some releases. */
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

/** The text of a file as people save it: with a byte-order mark, as UTF-16, or in Windows' Western code page. */
export function decode(bytes: Buffer): string {
  const { text, encoding } = decodeExactly(bytes);
  if (encoding !== "latin1") return text.charCodeAt(0) === 0xfeff ? text.slice(1) : text;
  // One damaged or appended byte must not garble the rest of a UTF-8 file.
  const lenient = bytes.toString("utf8").replace(/^\ufeff/, "");
  if (/[^\0-\x7f\ufffd]/.test(lenient)) return lenient;
  return text.replace(/[\x80-\x9f]/g, (character) => WINDOWS_1252[character.charCodeAt(0) - 0x80] ?? character);
}
