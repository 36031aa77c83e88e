import { inputError, makeWords, type Recording, type Segment, wordAt } from "@sureword/core";

/** A pause of this many seconds ends a speaker's turn. */
const PAUSE = 1;

interface Turn extends Segment {
  readonly channel: Recording;
}

function turnsOf(channel: Recording): Turn[] {
  const { length, start, end } = channel.words;
  const { segments } = channel;
  const covered = segments.reduce((sum, { from, to }) => sum + to - from, 0) === length;
  if (covered && segments.every((segment) => !Number.isNaN(segment.start)) && segments.length > 1) {
    return segments.map((segment) => ({ ...segment, channel }));
  }
  const turns: Turn[] = [];
  for (let from = 0, to = 1; to <= length; to++) {
    if (to < length && !(start[to] - end[to - 1] >= PAUSE)) continue;
    const speaker = segments.find((segment) => segment.to > from)?.speaker;
    turns.push({ from, to, start: start[from], end: end[to - 1], speaker, channel });
    from = to;
  }
  return turns;
}

/** What the channels say of single words, at those words' new places. */
function marksOf(turns: readonly Turn[]): Pick<Recording, "attached" | "punctuated" | "percentAfter"> {
  const attached = new Set<number>();
  const punctuated = new Map<number, string>();
  const percentAfter: number[] = [];
  const percents = new Map<Recording, Set<number>>();
  let place = 0;
  for (const { channel, from, to } of turns) {
    if (!percents.has(channel)) percents.set(channel, new Set(channel.percentAfter));
    for (let word = from; word < to; word++, place++) {
      const spelling = channel.punctuated?.get(word);
      if (spelling !== undefined) punctuated.set(place, spelling);
      if (word > from && channel.attached?.has(word)) attached.add(place);
      if (percents.get(channel)?.has(word)) percentAfter.push(place);
    }
  }
  return {
    attached: attached.size > 0 ? attached : undefined,
    punctuated: punctuated.size > 0 ? punctuated : undefined,
    percentAfter: percentAfter.length > 0 ? percentAfter : undefined,
  };
}

/** The channels of a recording as one conversation, turn by turn, to be set against a transcript that has no channels. */
export function mergeChannels(channels: readonly Recording[]): Recording {
  const [first] = channels;
  if (channels.length === 1) return first;
  const turns = channels.flatMap(turnsOf).sort((one, other) => one.start - other.start);
  if (turns.some(({ start }) => Number.isNaN(start))) {
    const problem = `"${first.id}" has ${channels.length} channels with no times, and its partner has one`;
    throw inputError(`${problem}. Give a transcript for each channel, or word times`, first.origin.file);
  }
  const column = <Value>(valueAt: (channel: Recording, word: number) => Value): Value[] =>
    turns.flatMap(({ channel, from, to }) => Array.from({ length: to - from }, (_, at) => valueAt(channel, from + at)));
  const words = makeWords(
    column((channel, word) => wordAt(channel.words, word)),
    column((channel, word) => channel.words.start[word]),
    column((channel, word) => channel.words.end[word]),
  );
  const scores = new Map<string, Float64Array>();
  for (const name of new Set(channels.flatMap((channel) => [...channel.scores.keys()]))) {
    scores.set(name, Float64Array.from(column((channel, word) => channel.scores.get(name)?.[word] ?? Number.NaN)));
  }
  let filled = 0;
  const segments = turns.map(({ channel, from, to, ...turn }): Segment => {
    filled += to - from;
    return { ...turn, from: filled - (to - from), to: filled, speaker: turn.speaker ?? `channel ${channel.channel}` };
  });
  const origin = { ...first.origin, positions: undefined };
  return { ...first, ...marksOf(turns), channel: undefined, evidence: undefined, origin, words, scores, segments };
}
