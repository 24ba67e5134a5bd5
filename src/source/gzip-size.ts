import { closeSync, openSync, readFileSync, readSync, statSync } from "node:fs";

const SLICES = 16;
const SLICE_BYTES = 1 << 14;

function sampleOf(path: string, size: number): Buffer {
  const sample = Buffer.alloc(SLICES * SLICE_BYTES);
  const descriptor = openSync(path, "r");
  try {
    for (let slice = 0; slice < SLICES; slice++)
      readSync(descriptor, sample, slice * SLICE_BYTES, SLICE_BYTES, Math.floor((slice * size) / SLICES));
  } finally {
    closeSync(descriptor);
  }
  return sample;
}

/** A file's size when gzipped, or 0 when it is far below `limit`, which compressing a sample is enough to tell. */
export async function gzipBytesNear(path: string, limit: number): Promise<number> {
  const stats = statSync(path);
  if (!stats.isFile() || stats.size <= limit) return 0;
  const { gzipSync } = await import("node:zlib");
  const sample = sampleOf(path, stats.size);
  const estimate = (gzipSync(sample).length / sample.length) * stats.size;
  return estimate < limit * 0.7 ? 0 : gzipSync(readFileSync(path)).length;
}
