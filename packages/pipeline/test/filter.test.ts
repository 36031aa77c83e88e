import { makeWords, type Recording } from "@sureword/core";
import { describe, expect, it } from "vitest";
import { learnCuts } from "../src/filter/cuts.js";
import { droppedCounter } from "../src/filter/dropped.js";
import { confidenceForShare, rejectedPart, segmentsOf, select } from "../src/index.js";

function recordingAt(starts: number[], extra: Partial<Recording> = {}): Recording {
  const words = makeWords(
    starts.map(() => "word"),
    starts,
    starts.map((start) => start + 0.4),
  );
  return { id: "talk", words, scores: new Map(), segments: [], origin: { file: "talk.ctm", format: "ctm" }, ...extra };
}

const evenly = (count: number) => Array.from({ length: count }, (_, word) => word / 2);
const noMeasures = { names: [], columns: [], rows: 0 };

describe("segments", () => {
  it("end at pauses", () => {
    expect(segmentsOf(recordingAt([0, 0.5, 1, 3, 3.5, 4]))).toEqual([
      { from: 0, to: 3 },
      { from: 3, to: 6 },
    ]);
  });

  it("never reach over a long silence, however short the words before it", () => {
    expect(segmentsOf(recordingAt([0, 20, 20.5]))[0]).toEqual({ from: 0, to: 1 });
  });

  it("are the recogniser's own where it has them", () => {
    const segments = [
      { from: 0, to: 2, start: 0, end: 1 },
      { from: 2, to: 6, start: 1, end: 5 },
    ];
    expect(segmentsOf(recordingAt([0, 0.5, 1, 3, 3.5, 4], { segments }))).toEqual([
      { from: 0, to: 2 },
      { from: 2, to: 6 },
    ]);
  });

  it("cover unbroken speech in pieces of at most 30 seconds", () => {
    const lengths = segmentsOf(recordingAt(evenly(1000))).map(({ from, to }) => to - from);
    expect(Math.max(...lengths)).toBeLessThanOrEqual(60);
    expect(lengths.reduce((sum, length) => sum + length)).toBe(1000);
  });
});

describe("selection", () => {
  const scored = {
    recording: recordingAt([0, 0.5, 1, 3, 3.5, 4]),
    confidence: Float64Array.of(1, 0.9, 0.8, 0.2, 0.95, 0.5),
    measures: noMeasures,
  };

  it("keeps or rejects a segment whole", () => {
    const selection = select(scored, "segment", 0.85);
    expect([...selection.keep]).toEqual([1, 1, 1, 0, 0, 0]);
    expect([...rejectedPart(selection).keep]).toEqual([0, 0, 0, 1, 1, 1]);
  });

  it("joins kept words into runs", () => {
    expect(select(scored, "word", 0.85).kept).toEqual([
      { from: 0, to: 2 },
      { from: 4, to: 5 },
    ]);
  });

  it("ends a run of words with its segment, so that no utterance is too long to train on", () => {
    expect(select(scored, "word", 0).kept).toEqual([
      { from: 0, to: 3 },
      { from: 3, to: 6 },
    ]);
  });

  it("finds the confidence that keeps a share", () => {
    expect(confidenceForShare([scored], "word", 0.5)).toBe(0.9);
  });
});

describe("cuts", () => {
  function heldOut(wrongByRecording: number[], dropped = 0) {
    return wrongByRecording.map((wrong, group) => ({
      example: {
        ...recordingAt(evenly(200)),
        labels: Uint8Array.from({ length: 200 }, (_, word) => Number(word >= wrong)),
        deletionsBefore: Uint32Array.from({ length: 201 }, (_, word) => (word === 100 ? dropped : 0)),
      },
      confidence: new Float64Array(200).fill(0.9),
      groups: new Uint32Array(200).fill(group),
    }));
  }

  it("count dropped words for recordings and not for words", () => {
    expect(learnCuts(heldOut([10, 10, 10], 4), "word").at(-1)?.error).toBe(0.05);
    expect(learnCuts(heldOut([10, 10, 10], 4), "recording").at(-1)?.error).toBe(0.07);
  });

  it("promise less when the same errors cluster in a few recordings", () => {
    const bound = (wrong: number[]) => learnCuts(heldOut(wrong), "word")[0].bound;
    expect(bound([0, 0, 0, 0, 30, 30])).toBeGreaterThan(1.5 * bound([10, 10, 10, 10, 10, 10]));
  });

  it("count only the nearest words of a passage dropped in a pause, unless a segment's audio takes in the pause", () => {
    const deletionsBefore = Uint32Array.of(0, 1, 20, 0, 0);
    const example = { ...recordingAt([0, 0.5, 11, 11.5]), labels: new Uint8Array(4), deletionsBefore };
    expect(droppedCounter(example)(0, 2)).toBe(1 + 3);
    const segments = [{ from: 0, to: 2, start: 0, end: 11 }];
    expect(droppedCounter({ ...example, segments })(0, 2)).toBe(1 + 20);
  });

  it("promise less when one recording holds most of the words", () => {
    const bound = (groups: number[]) => {
      const recordings = heldOut(groups.map(() => 0));
      for (const [index, group] of groups.entries()) recordings[index].groups.fill(group);
      return learnCuts(recordings, "word")[0].bound;
    };
    expect(bound([0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3])).toBeGreaterThan(
      2 * bound([0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3]),
    );
  });

  it("never promise a rate of 0", () => {
    expect(learnCuts(heldOut([0, 0, 0, 0]), "word")[0].bound).toBeGreaterThan(0.003);
  });
});
