import { once } from "node:events";
import { connect, createServer } from "node:net";
import { pipeline } from "node:stream";

/** Listens at one address and passes every connection on to another. Resolves to the listening server. */
export async function forward(from, to) {
  const server = createServer({ allowHalfOpen: true }, (client) => {
    // A broken connection closes both ends, which is all that either side needs to know.
    pipeline(client, connect({ ...to, allowHalfOpen: true }), client, () => {});
  });
  await once(server.listen(from), "listening");
  return server;
}
