import { CASES } from "./further-cases.ts";
import { Review, swap } from "./review.ts";

test.each(CASES)("%s is reviewed code", async (_title, path, text, [from, to, part], [harmless, instead]) => {
  const review = await new Review({ [path]: text }).dismiss();
  expect(await review.statesAfter({ [path]: swap(text, harmless, () => instead) })).toEqual(["suppressed"]);
  expect(await review.after({ [path]: swap(text, from, () => to) })).toMatchObject([
    { state: "resurfaced", resurfacedBecause: "code-changed", resurfacedDetail: `${part} changed` },
  ]);
});

describe("a dismissal with a private helper", () => {
  const [, path, text, [from, to]] = CASES.find(([title]) => title === "a private method");

  test("is held to it after its file is renamed", async () => {
    const review = await new Review({ [path]: text }).dismiss();
    expect(await review.statesAfter({ [path]: null, "b.js": text })).toEqual(["suppressed"]);
    expect(await review.statesAfter({ "b.js": swap(text, from, to) })).toEqual(["resurfaced"]);
  });

  test("and an anchor of version 1 keeps its old reach until it is made again", async () => {
    const review = await new Review({ [path]: text }).dismiss();
    const [name] = review.project.list(".reprieve/decisions");
    const old = swap(swap(review.decisions()[0], "  version: 2", "  version: 1"), /^ {2}further:\n( {4}.*\n)+/m, "");
    review.project.write({ [`.reprieve/decisions/${name}`]: old });
    expect(await review.statesAfter({ [path]: swap(text, from, to) })).toEqual(["suppressed"]);
    await review.dismiss();
    expect(await review.statesAfter({ [path]: text })).toEqual(["resurfaced"]);
  });
});
