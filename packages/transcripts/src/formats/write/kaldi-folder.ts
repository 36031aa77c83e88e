import { encodeText } from "@sureword/core";
import { tidySeconds } from "../decimal.js";
import { opening } from "../guards.js";
import type { Utterance } from "./utterances.js";

/** Gives each key a name of its own, without the characters that Kaldi cannot have in it. */
function namer(forbidden: RegExp): (key: string) => string {
  const names = new Map<string, string>();
  const taken = new Set<string>();
  return (key: string): string => {
    let name = names.get(key);
    if (name !== undefined) return name;
    name = key.replace(forbidden, "_") || "_";
    if (taken.has(name)) name += `_${taken.size}`;
    names.set(key, name);
    taken.add(name);
    return name;
  };
}

/** Kaldi runs an entry that ends in "|", so any but a plain WAV path goes in quotes, as an argument of ffmpeg. */
function audioEntry(path: string, channel: number | undefined): string {
  if (channel === undefined && /^[\p{L}\p{N}_./][^|\p{Cc}]*\.wav$/iu.test(path) && !path.includes("://")) return path;
  const argument = `'file:${path.replace(/\p{Cc}/gu, " ").replaceAll("'", "'\\''")}'`;
  return `ffmpeg -nostdin -v error -i ${argument} -af 'pan=mono|c0=c${channel ?? 0}' -ar 16000 -f wav - |`;
}

/** In the order of `LC_ALL=C sort`, which Kaldi checks. */
function sortedLines(rows: Iterable<readonly [string, string]>): string {
  return Array.from(rows, ([key, value]) => ({ order: opening(encodeText(key), 4096), line: `${key} ${value}\n` }))
    .sort((one, other) => (one.order < other.order ? -1 : 1))
    .map(({ line }) => line)
    .join("");
}

/** Such a folder has no `segments`, whose ends would be unknown. */
export function areWholeFiles(utterances: readonly Utterance[]): boolean {
  return utterances.length > 0 && utterances.every(({ start, duration }) => start === 0 && Number.isNaN(duration));
}

export function kaldiFolder(utterances: readonly Utterance[]): Map<string, string> {
  const [audioName, utteranceName] = [namer(/[\s\p{Cc}]/gu), namer(/[\s\p{Cc}]/gu)];
  // Utterances must sort as their speakers do, so a speaker's name has nothing that sorts before the "-" after it.
  const speakerName = namer(/[\s\p{Cc}!--]/gu);
  const rows = utterances.map((utterance) => {
    const { audioId, channel, recording, suffix } = utterance;
    const side = channel ? `_${channel}` : "";
    const speaker = speakerName(utterance.speaker ?? audioId + side);
    const isOwnSpeaker = utterance.speaker === undefined && recording.id === audioId;
    const id = utteranceName(`${speaker}-${isOwnSpeaker ? "" : `${recording.id}${side}-`}${suffix}`);
    return { ...utterance, id, speaker, audio: audioName(audioId + side) };
  });
  const column = (value: (row: (typeof rows)[number]) => string): string =>
    sortedLines(rows.map((row) => [row.id, value(row)]));
  const utt2spk = column((row) => row.speaker);
  const spoken = new Map<string, string>();
  for (const [, id, speaker] of utt2spk.matchAll(/(\S+) (\S+)/g)) {
    spoken.set(speaker, spoken.has(speaker) ? `${spoken.get(speaker)} ${id}` : id);
  }
  const stereo = new Set(rows.flatMap(({ audioId, channel }) => (channel ? audioId : [])));
  const soundOf = ({ audio, audioId, path, channel = 0 }: (typeof rows)[number]): string =>
    audioEntry(path ?? `${audio}.wav`, stereo.has(audioId) ? channel : undefined);
  const files = new Map([
    ["text", column((row) => row.text)],
    ["utt2spk", utt2spk],
    ["spk2utt", sortedLines(spoken)],
  ]);
  if (areWholeFiles(utterances)) return files.set("wav.scp", column(soundOf));
  return files
    .set(
      "segments",
      column((row) => `${row.audio} ${row.start} ${tidySeconds(row.start + row.duration)}`),
    )
    .set("wav.scp", sortedLines(new Map(rows.map((row) => [row.audio, soundOf(row)]))));
}
