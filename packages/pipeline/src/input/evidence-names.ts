const NAMES: ReadonlyMap<string, string> = new Map([
  ["lattices", "lattices (--lattices)"],
  ["lm", "a language model (--lm)"],
  ["acoustic", "acoustic scores (--acoustic)"],
  ["phone-loop", "phone-loop scores (--phone-loop)"],
  ["other", "another recogniser's transcript (--other NAME=PATH)"],
  ["times", "word times in the transcript (--hyp)"],
  ["alternatives", "n-best alternatives in the transcript (--hyp)"],
  ["score", "the recogniser's scores in the transcript (--hyp)"],
]);

function describeKind(kind: string): string {
  const [, family, member] = /^(score|other):(.*)$/s.exec(kind) ?? [];
  if (family === "score") return `the recogniser's "${member}" scores in the transcript (--hyp)`;
  if (family === "other") return `the transcript of the recogniser "${member}" (--other ${member}=PATH)`;
  return NAMES.get(kind) ?? `the evidence "${kind}" (--evidence ${kind}=PATH)`;
}

/** A need or a kind of evidence in plain words, with the flag that gives it. */
export function describeEvidence(need: string): string {
  return need.split("|").map(describeKind).join(" or ");
}
