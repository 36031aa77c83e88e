import {
  describeFailure,
  type EvidenceContext,
  failureError,
  type InputFile,
  inputError,
  meetsNeed,
  type Recording,
  type Registry,
  toFailure,
  unknownName,
  usageError,
} from "@sureword/core";
import { type Normalizer, pairRecordings } from "@sureword/transcripts";
import { attachOther, faultOfOther } from "../label/other.js";

export interface Evidence extends EvidenceContext {
  /** Files by kind: `lattices`, `lm`, `acoustic`, `phone-loop`, or whatever a measure needs. */
  readonly files?: ReadonlyMap<string, readonly InputFile[]>;
  /** Other recognisers' transcripts of the same audio, by a name of the user's choice. */
  readonly others?: ReadonlyMap<string, readonly Recording[]>;
  readonly normalize: Normalizer;
}

/** Gives recordings their evidence. It can be called for each batch of a stream. */
export type Attach = (recordings: readonly Recording[]) => Recording[];

type Lookup = (recording: Recording) => unknown;

function checkIsWanted(kind: string, registry: Registry): void {
  const needs = registry.measures.flatMap((measure) => measure.needs);
  if (needs.some((need) => meetsNeed(kind, need)) || registry.evidence.some((reader) => reader.kind === kind)) return;
  const known = [...new Set(needs.flatMap((need) => need.split("|")))].filter((need) => !need.startsWith("score"));
  throw usageError(`${unknownName("kind of evidence", kind, known)} (a plugin's own kind needs its --plugin)`);
}

async function readKind(
  kind: string,
  files: readonly InputFile[],
  registry: Registry,
  context: Evidence,
): Promise<Lookup> {
  checkIsWanted(kind, registry);
  const reader = registry.evidence.find((candidate) => candidate.kind === kind);
  if (!reader) {
    const sources = files.map((file) => file.load());
    return () => sources;
  }
  try {
    return await reader.read(files, context);
  } catch (thrown) {
    const failure = toFailure(thrown);
    if (failure.kind !== "unexpected") throw thrown;
    throw failureError({ kind: "plugin", plugin: `evidence reader ${kind}`, message: describeFailure(failure) });
  }
}

function withOther(name: string, transcripts: readonly Recording[], context: Evidence): Attach {
  const byId = new Map<string, Recording[]>();
  for (const transcript of transcripts) byId.set(transcript.id, [...(byId.get(transcript.id) ?? []), transcript]);
  return (recordings) => {
    // Pairing each batch of a stream against all transcripts would take quadratic time.
    const ids = [...new Set(recordings.map(({ id }) => id))];
    const candidates = ids.every((id) => byId.has(id)) ? ids.flatMap((id) => byId.get(id) ?? []) : transcripts;
    const bare = recordings.map(({ reference: _, ...recording }) => recording);
    const { pairs } = pairRecordings(bare, candidates);
    if (pairs.length === 0 && context.recordings?.length) {
      const example = transcripts.length > 0 ? `it has "${transcripts[0].id}"` : "it has none";
      throw inputError(`--other ${name} matches no recording: ${example}, and --hyp has "${recordings[0].id}"`);
    }
    const otherOf = new Map<Recording, (typeof pairs)[number]["reference"]>(
      pairs.map(({ hypothesis, reference }) => [hypothesis, reference]),
    );
    return recordings.map((recording, index) => {
      const other = otherOf.get(bare[index]);
      if (!other) {
        context.warn(`--other ${name} has no transcript of "${recording.id}"`);
        return recording;
      }
      const attached = attachOther(recording, name, other, context.normalize);
      const fault = faultOfOther(attached, name, other, context.warn);
      if (fault)
        context.warn(`${other.origin.file}: not used as --other ${name} for "${recording.id}", since ${fault}`);
      return fault ? recording : attached;
    });
  };
}

/** Reads all the evidence once. With `recordings`, the readers keep only what those need. */
export async function readEvidence(evidence: Evidence, registry: Registry): Promise<Attach> {
  const kinds = [...(evidence.files ?? [])];
  const lookups = await Promise.all(kinds.map(([kind, files]) => readKind(kind, files, registry, evidence)));
  const withFiles = (recording: Recording): Recording => {
    const found = new Map(recording.evidence);
    for (const [index, [kind]] of kinds.entries()) {
      const value = lookups[index](recording);
      if (value !== undefined) found.set(kind, value);
    }
    return { ...recording, evidence: found };
  };
  // By name, so that the order of the flags does not change a model.
  const others = [...(evidence.others ?? [])]
    .sort(([first], [second]) => (first < second ? -1 : 1))
    .map(([name, transcripts]) => withOther(name, transcripts, evidence));
  return (recordings) =>
    others.reduce((sofar, attach) => attach(sofar), kinds.length > 0 ? recordings.map(withFiles) : [...recordings]);
}
