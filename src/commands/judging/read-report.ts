import { REPORT_LENGTH } from "../../judge/subject.ts";
import { decode } from "../../source/decode.ts";

/** Stops once the text is certainly too long, so that an endless pipe is refused like any long report. */
export async function readReport(stream: AsyncIterable<Buffer>): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > 4 * REPORT_LENGTH.most) break;
  }
  return decode(Buffer.concat(chunks));
}
