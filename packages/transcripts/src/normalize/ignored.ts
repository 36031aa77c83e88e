import { type Segment, type Transcript, type Words, wordAt } from "@sureword/core";

/** An ignored segment of the reference, and the hypothesis's words `from` to `to` that it stands for. */
export interface Pin {
  readonly segment: Segment;
  readonly from: number;
  readonly to: number;
}

/** How many more words than the reference the hypothesis may have between two ignored segments. */
const LONGEST_SEARCH = 2000;
const TIME_TOLERANCE = 0.002;

function pinByTime(said: Words, segment: Segment, cursor: number): Pin | undefined {
  const middle = (word: number): number =>
    (said.start[word] + (Number.isNaN(said.end[word]) ? said.start[word] : said.end[word])) / 2;
  if (Number.isNaN(segment.start + segment.end + said.start[Math.min(cursor, said.length - 1)])) return undefined;
  let from = cursor;
  while (from < said.length && !(middle(from) >= segment.start)) from++;
  let to = from;
  while (to < said.length && !(middle(to) > segment.end)) to++;
  return { segment, from, to };
}

function pinByText(said: Words, written: Words, segment: Segment, cursor: number, slack: number): Pin | undefined {
  const length = segment.to - segment.from;
  const last = Math.min(said.length - length, cursor + slack);
  for (let from = cursor; from <= last; from++) {
    if (said.start[from] < segment.start - TIME_TOLERANCE) continue;
    let same = 0;
    while (same < length && wordAt(said, from + same) === wordAt(written, segment.from + same)) same++;
    if (same === length) return { segment, from, to: from + length };
  }
  return undefined;
}

/**
 * Finds the ignored segments whose place in the hypothesis is certain: empty ones by their times, and the others by
 * their text when all of them are the hypothesis's own, as in a partly checked transcript. Alignment places the rest.
 */
export function pinIgnored(hypothesis: Transcript, reference: Transcript): Pin[] {
  const pins: Pin[] = [];
  let isCopy = true;
  for (const segment of reference.segments) {
    if (!segment.ignored) continue;
    const previous = pins.at(-1);
    const cursor = previous?.to ?? 0;
    let pin: Pin | undefined;
    if (segment.from === segment.to) pin = pinByTime(hypothesis.words, segment, cursor);
    else if (isCopy) {
      const slack = segment.from - (previous?.segment.to ?? 0) + LONGEST_SEARCH;
      pin = pinByText(hypothesis.words, reference.words, segment, cursor, slack);
      isCopy = pin !== undefined;
      const isAmbiguous =
        pin && segment.to - segment.from < 3 && Number.isNaN(segment.start + hypothesis.words.start[pin.from]);
      if (isAmbiguous) continue;
    }
    if (pin) pins.push(pin);
  }
  return isCopy ? pins : pins.filter(({ segment }) => segment.from === segment.to);
}
