import { expect, it } from "vitest";
import { profileOf, watchDrift } from "../src/score/drift.js";

it("notices confidences stuck at the value that most had in training", () => {
  const piled = Float64Array.from({ length: 1000 }, (_, word) => (word % 5 === 0 ? word / 1000 : 1));
  const drifted = (values: Float64Array) => {
    const watch = watchDrift([profileOf("confidence", piled)]);
    watch.see("confidence", values);
    return watch.drifted();
  };
  expect(drifted(piled)).toEqual([]);
  expect(drifted(new Float64Array(1000).fill(1))).toEqual(["confidence"]);
});
