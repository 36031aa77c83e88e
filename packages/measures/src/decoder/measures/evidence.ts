import type { Recording } from "@sureword/core";
import type { PhoneLoop, WordScores } from "../acoustic/reader.js";
import type { LanguageEvidence } from "../language/model.js";
import type { LatticeEvidence } from "../lattice/reader.js";

interface Kinds {
  lattices: LatticeEvidence;
  lm: LanguageEvidence;
  acoustic: WordScores;
  "phone-loop": PhoneLoop;
}

export function findEvidence<Kind extends keyof Kinds>(recording: Recording, kind: Kind): Kinds[Kind] | undefined {
  return recording.evidence?.get(kind) as Kinds[Kind] | undefined;
}

export function evidenceOf<Kind extends keyof Kinds>(recording: Recording, kind: Kind): Kinds[Kind] {
  const evidence = findEvidence(recording, kind);
  if (evidence) return evidence;
  throw new Error(`expected recording "${recording.id}" to have evidence of the kind "${kind}"`);
}
