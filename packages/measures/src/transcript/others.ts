import { oncePer, type Recording, type Transcript, WRONG } from "@sureword/core";
import type { Judgement } from "@sureword/transcripts";

const PREFIX = "other:";

/** Another recogniser's transcript, and the hypothesis judged by it. */
export interface Other {
  readonly transcript: Transcript;
  readonly judgement: Judgement;
}

/** What another recogniser made of each word. */
export interface Opinion extends Other {
  readonly name: string;
  /** 1 where it has the word too. */
  readonly agrees: Float64Array;
  /** Where it does not: what it has in the word's place, which may be nothing. */
  readonly rivals: ReadonlyMap<number, string>;
}

/** How the other recognisers' opinions of each word add up. */
export interface Poll {
  readonly opinions: readonly Opinion[];
  /** The share that agree. */
  readonly vote: Float64Array;
  /** For each disputed word: the rival reading that most of them have, and their share. */
  readonly disputes: ReadonlyMap<number, { readonly rival: string; readonly share: number }>;
}

function opinionOf(name: string, other: Other): Opinion {
  const { labels, alignment } = other.judgement;
  const { hypothesisWord, referenceToken, tokens } = alignment;
  const agrees = new Float64Array(labels.length);
  for (let word = 0; word < labels.length; word++) agrees[word] = labels[word] === WRONG ? 0 : 1;
  const rivals = new Map<number, string>();
  for (let step = 0; step < hypothesisWord.length; step++) {
    const word = hypothesisWord[step];
    if (word < 0 || agrees[word] === 1 || referenceToken[step] < 0) continue;
    rivals.set(word, (rivals.get(word) ?? "") + tokens[referenceToken[step]]);
  }
  return { ...other, name, agrees, rivals };
}

function disputeOf(opinions: readonly Opinion[], word: number): { rival: string; share: number } {
  const readings = opinions.filter(({ agrees }) => agrees[word] === 0).map(({ rivals }) => rivals.get(word) ?? "");
  const counts = readings.map((reading) => readings.filter((other) => other === reading).length);
  const most = Math.max(...counts);
  return { rival: readings[counts.indexOf(most)], share: most / opinions.length };
}

const pollOfEvidence = oncePer((evidence: ReadonlyMap<string, unknown>): Poll => {
  const opinions = [...evidence]
    .filter(([kind]) => kind.startsWith(PREFIX))
    .map(([kind, other]) => opinionOf(kind.slice(PREFIX.length), other as Other));
  const vote = new Float64Array(opinions[0].agrees.length);
  for (const { agrees } of opinions) for (let word = 0; word < vote.length; word++) vote[word] += agrees[word];
  const disputes = new Map<number, { rival: string; share: number }>();
  for (let word = 0; word < vote.length; word++) {
    vote[word] /= opinions.length;
    if (vote[word] < 1) disputes.set(word, disputeOf(opinions, word));
  }
  return { opinions, vote, disputes };
});

/** For a recording that has at least one other transcript. */
export function pollOf({ evidence }: Recording): Poll {
  return pollOfEvidence(evidence as ReadonlyMap<string, unknown>);
}
