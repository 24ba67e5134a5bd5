// Preloaded into the bundle under test, so that its pacing, retries and polling take a fiftieth of the time.
const divisor = Number(process.env.WAIT_DIVISOR ?? 50);
const wait = globalThis.setTimeout;
globalThis.setTimeout = (callback, delay, ...rest) => {
  const ours = new Error().stack.split("\n")[2].includes("/dist/");
  return wait(callback, ours ? delay / divisor : delay, ...rest);
};
