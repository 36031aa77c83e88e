import { type EvidenceContext, makeSource, makeWords, type Recording } from "@sureword/core";
import { decoderEvidence, decoderMeasures } from "../../src/index.js";

export type Content = string | Uint8Array;
export type Files = Content | Record<string, Content>;

export function recording(id: string, text: string, times?: number[][]): Recording {
  const [start, end] = [0, 1].map((side) => times?.map((span) => span[side]));
  const words = makeWords(text.split(" ").filter(Boolean), start, end);
  return { id, words, scores: new Map(), segments: [], origin: { file: "hyp", format: "ctm" } };
}

/** Chunks are small, so that lines straddle them. */
function inputFile(name: string, content: Content) {
  const source = makeSource(name, content);
  async function* chunks() {
    for (let at = 0; at < source.bytes.length; at += 97) yield source.bytes.subarray(at, at + 97);
  }
  return { name, load: () => source, chunks };
}

/** Reads evidence by kind. Content with no file name gets its kind's. */
export async function attach(
  recordings: Recording[],
  byKind: Record<string, Files>,
  settings: Partial<EvidenceContext> = {},
) {
  const attached = recordings.map((bare) => ({ ...bare, evidence: new Map() }));
  for (const [kind, given] of Object.entries(byKind)) {
    const named = typeof given === "string" || given instanceof Uint8Array ? { [kind]: given } : given;
    const files = Object.entries(named).map(([name, content]) => inputFile(name, content));
    const reader = decoderEvidence.find((candidate) => candidate.kind === kind);
    const find = await reader.read(files, { recordings, warn() {}, ...settings });
    for (const target of attached) {
      const found = find(target);
      if (found) target.evidence.set(kind, found);
    }
  }
  return attached;
}

const measureNamed = (name: string) => decoderMeasures.find((measure) => measure.name === name);

/** `labels` has a C or an E for each word of each recording. */
export function fit(name: string, recordings: Recording[], labels: string[], warn = (_message: string) => {}) {
  const labelled = recordings.map((target, index) => ({
    ...target,
    labels: Uint8Array.from(labels[index], (letter) => Number(letter === "C")),
    groups: new Uint32Array(target.words.length).fill(index),
  }));
  const measure = measureNamed(name);
  const state = measure.fit?.(labelled, { keepWords: true, warn }) ?? null;
  return measure.parseState ? measure.parseState(JSON.parse(JSON.stringify(state))) : state;
}

export function compute(name: string, target: Recording, state: unknown = { acousticScale: null }) {
  const { names, columns } = measureNamed(name).compute(state, target);
  return Object.fromEntries(names.map((column, index) => [column, [...columns[index]]]));
}

export async function posteriors(text: string, lattices: Files, settings: Partial<EvidenceContext> = {}) {
  const [target] = await attach([recording("u", text)], { lattices }, settings);
  return compute("wp", target).wp;
}
