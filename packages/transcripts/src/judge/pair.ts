import { inputError, type Recording } from "@sureword/core";
import { mergeChannels } from "./merge-channels.js";

export interface Pair {
  readonly hypothesis: Recording;
  readonly reference: Recording;
}

export interface Pairing {
  /** In the order of the hypotheses. */
  readonly pairs: Pair[];
  readonly unpairedHypotheses: Recording[];
  readonly unpairedReferences: Recording[];
}

/** A name under which a recording may find its partner, or undefined if this kind of name does not apply to it. */
type Naming = (recording: Recording) => string | undefined;

const fold = (name: string): string => name.normalize("NFC").toLowerCase();
const folders = (path: string): string[] => fold(path).split(/[\\/]/);
const baseName = (path: string): string => folders(path).at(-1) ?? "";

/** The extensions of audio, transcripts and archives, and tags such as `.en`, `.pt-BR` and `.ref`. Not `.1` or `.part2`. */
const EXTENSIONS =
  /(\.([a-z]{2,3}(-[a-z0-9]{2,4})?|mp[34]|m4[abv]|json[l3]?|flac|opus|webm|aiff|docx|text|words|transcript))+$/;
const ROLE = /[._ -](ref|hyp|reference|hypothesis|transcript|gold|truth|asr)$/;
const stem = (name: string): string => baseName(name).replace(EXTENSIONS, "") || baseName(name);

/** STM calls the channels A and B where other files say 1 and 2. */
function channelName(channel: string | undefined): string {
  const name = fold(channel ?? "");
  return name === "a" ? "1" : name === "b" ? "2" : name;
}

const withChannel =
  (naming: Naming): Naming =>
  (recording) => {
    const name = naming(recording);
    return name === undefined ? undefined : `${name}\n${channelName(recording.channel)}`;
  };

const exactName: Naming = ({ id, channel }) => `${id}\n${channel ?? ""}`;

/** The id and the `depth` folders above its file, which tell apart files of one name. */
const inFolders =
  (depth: number): Naming =>
  ({ id, origin }) =>
    origin.idFromFileName ? [...folders(origin.file).slice(-1 - depth, -1), stem(id)].join("/") : undefined;

function groupBy(recordings: readonly Recording[], naming: Naming): Map<string, Recording[]> {
  const groups = new Map<string, Recording[]>();
  for (const recording of recordings) {
    const name = naming(recording);
    if (name === undefined) continue;
    const group = groups.get(name);
    if (group) group.push(recording);
    else groups.set(name, [recording]);
  }
  return groups;
}

/** From the surest to the loosest. A file's name stands only for a file that holds one recording. */
function* looserNamings(recordings: readonly Recording[]): Iterable<Naming> {
  yield ({ id }) => fold(id);
  yield ({ id }) => stem(id);
  for (const depth of [1, 2, 3, 4]) yield inFolders(depth);
  const files = groupBy(recordings, ({ origin }) => origin.file);
  const alone = new Set([...files.values()].filter((held) => held.every(({ id }) => id === held[0].id)).flat());
  yield (recording) => (alone.has(recording) ? stem(recording.origin.file) : undefined);
  yield ({ id, origin }) => (origin.idFromFileName ? stem(id).replace(ROLE, "") : stem(id));
}

function duplicateError([first, second]: readonly Recording[], role: string): Error {
  const place = `${first.origin.file}${first.origin.line === undefined ? "" : `:${first.origin.line}`}`;
  const channel = second.channel === undefined ? "" : ` (channel ${second.channel})`;
  const advice = second.origin.idFromFileName ? "Give only one of the two files" : "Give each recording its own id";
  const message = `a second ${role} for "${second.id}"${channel}; the first is in ${place}. ${advice}`;
  return inputError(message, second.origin.file, second.origin.line);
}

/** Two recordings may share an id only when it comes from files of one name in different folders. */
function refuseDuplicates(recordings: readonly Recording[], role: string): void {
  const placed: Naming = (recording) =>
    recording.origin.idFromFileName
      ? `${exactName(recording)}\n${recording.origin.file.replace(/[^\\/]*$/, "")}`
      : exactName(recording);
  for (const group of groupBy(recordings, placed).values()) if (group.length > 1) throw duplicateError(group, role);
}

/** Recordings that still wait for a partner, and the reference found for each hypothesis. */
interface Search {
  hypotheses: readonly Recording[];
  references: readonly Recording[];
  readonly found: Map<Recording, Pair | "merged">;
}

const areChannels = (group: readonly Recording[]): boolean =>
  group.every(
    ({ id, channel, origin }) => channel !== undefined && id === group[0].id && origin.file === group[0].origin.file,
  );

/** Pairs the recordings whose name is theirs alone on each side. Channels are merged if the other side has none. */
function pairByName(search: Search, naming: Naming, acrossChannels: boolean): void {
  const references = groupBy(search.references, naming);
  const taken = new Set<Recording>();
  for (const [name, heard] of groupBy(search.hypotheses, naming)) {
    const said = references.get(name);
    if (said === undefined) continue;
    const mixed = heard[0].channel === undefined || said[0].channel === undefined;
    const whole = (group: Recording[]): boolean => group.length === 1 || (acrossChannels && areChannels(group));
    if (!whole(heard) || !whole(said) || (acrossChannels && !mixed)) continue;
    for (const recording of heard) search.found.set(recording, "merged");
    search.found.set(heard[0], { hypothesis: mergeChannels(heard), reference: mergeChannels(said) });
    for (const recording of said) taken.add(recording);
  }
  search.hypotheses = search.hypotheses.filter((recording) => !search.found.has(recording));
  search.references = search.references.filter((recording) => !taken.has(recording));
}

/** Files of one name that their folders do not tell apart would otherwise be dropped as merely unpaired. */
function refuseAmbiguous({ hypotheses, references }: Search): void {
  const naming = withChannel(({ id }) => stem(id));
  const said = groupBy(references, naming);
  for (const [name, heard] of groupBy(hypotheses, naming)) {
    const group = said.get(name);
    if (group) throw heard.length > 1 ? duplicateError(heard, "hypothesis") : duplicateError(group, "reference");
  }
}

function withInlineReference(hypothesis: Recording): Pair | undefined {
  const { id, channel, speaker, origin, reference } = hypothesis;
  return reference && { hypothesis, reference: { ...reference, id, channel, speaker, origin } };
}

/** The usual case, in which every hypothesis has a reference with its very id, needs none of the search. */
function pairByIdAlone(hypotheses: readonly Recording[], references: readonly Recording[]): Pairing | undefined {
  const places = new Map<string, number>();
  for (let place = 0; place < references.length; place++) places.set(references[place].id, place);
  if (places.size < references.length) return undefined;
  const taken = new Uint8Array(references.length);
  const pairs: Pair[] = [];
  for (const hypothesis of hypotheses) {
    const place = places.get(hypothesis.id);
    if (place === undefined || taken[place]++) return undefined;
    const reference = references[place];
    const bothHaveChannels = hypothesis.channel !== undefined && reference.channel !== undefined;
    if (bothHaveChannels && hypothesis.channel !== reference.channel) return undefined;
    pairs.push({ hypothesis, reference });
  }
  return { pairs, unpairedHypotheses: [], unpairedReferences: references.filter((_, place) => !taken[place]) };
}

/**
 * Finds each hypothesis's reference: by id and channel, then ignoring letter case, Unicode form and extensions, then by
 * folder and file name. A lone hypothesis goes with a lone reference unless both state ids that differ. With no
 * references at all, each hypothesis's own `reference` is used.
 */
export function pairRecordings(hypotheses: readonly Recording[], references: readonly Recording[]): Pairing {
  const quick = pairByIdAlone(hypotheses, references);
  if (quick) return quick;
  refuseDuplicates(hypotheses, "hypothesis");
  refuseDuplicates(references, "reference");
  const search: Search = { hypotheses, references, found: new Map() };
  const waiting = (): boolean => search.hypotheses.length > 0 && search.references.length > 0;
  if (waiting()) pairByName(search, exactName, false);
  for (const naming of waiting() ? looserNamings([...hypotheses, ...references]) : []) {
    if (waiting()) pairByName(search, withChannel(naming), false);
    if (waiting()) pairByName(search, naming, true);
  }
  if (
    waiting() &&
    search.found.size === 0 &&
    (hypotheses[0].origin.idFromFileName || references[0].origin.idFromFileName)
  ) {
    pairByName(search, () => "", true);
  }
  if (waiting()) refuseAmbiguous(search);
  const pairs: Pair[] = [];
  const unpairedHypotheses: Recording[] = [];
  for (const hypothesis of hypotheses) {
    const pair = references.length === 0 ? withInlineReference(hypothesis) : search.found.get(hypothesis);
    if (pair === undefined) unpairedHypotheses.push(hypothesis);
    else if (pair !== "merged") pairs.push(pair);
  }
  return { pairs, unpairedHypotheses, unpairedReferences: [...search.references] };
}
