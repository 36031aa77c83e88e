import { type LabelledRecording, makeWords, type Recording } from "@sureword/core";
import { agree } from "@sureword/transcripts";
import { transcriptMeasures } from "../../src/transcript/index.js";

interface Parts extends Partial<Omit<Recording, "scores">> {
  confidence?: number[];
  scores?: Record<string, number[]>;
  start?: number[];
  end?: number[];
}

export function recordingOf(text: string, { confidence, scores, start, end, ...rest }: Parts = {}): Recording {
  const columns = Object.entries({ ...(confidence && { confidence }), ...scores });
  return {
    id: "talk",
    origin: { file: "talk", format: "test" },
    words: makeWords(text.split(" "), start, end),
    scores: new Map(columns.map(([name, values]) => [name, Float64Array.from(values)])),
    segments: [],
    ...rest,
  };
}

/** One group for each recording. `verdicts` has 1 for a right word, 0 for a wrong one and 2 for one not judged. */
export function labelled(...examples: [recording: Recording, verdicts: string][]): LabelledRecording[] {
  return examples.map(([recording, verdicts], group) => ({
    ...recording,
    labels: Uint8Array.from(verdicts, Number),
    groups: new Uint32Array(verdicts.length).fill(group),
  }));
}

export function withOthers(recording: Recording, others: Record<string, string>): Recording {
  const evidence = Object.entries(others).map(([name, text]) => {
    const transcript = recordingOf(text);
    return [`other:${name}`, { transcript, judgement: agree(recording, transcript, "english") }] as const;
  });
  return { ...recording, evidence: new Map(evidence) };
}

export const measureNamed = (name: string) => transcriptMeasures.find((measure) => measure.name === name);

export function stateOf(name: string, training: LabelledRecording[], keepWords = true) {
  return JSON.parse(JSON.stringify(measureNamed(name).fit(training, { keepWords, warn() {} })));
}

/** A measure's columns by name, to three decimals, from a state that has been saved and opened. */
export function measured(name: string, recording: Recording, training?: LabelledRecording[]) {
  const measure = measureNamed(name);
  const { names, columns } = measure.compute(training ? measure.parseState(stateOf(name, training)) : null, recording);
  const rounded = (value: number) => Math.round(value * 1000) / 1000 + 0;
  return Object.fromEntries(names.map((column, place) => [column, Array.from(columns[place], rounded)]));
}
