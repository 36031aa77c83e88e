import { wordTexts } from "@sureword/core";
import { doubtOf, type ReviewItem, type ReviewQueue } from "./item.js";

export interface QueueSummary {
  readonly words: number;
  readonly flaggedWords: number;
  readonly stretches: number;
  readonly listeningSeconds: number;
  /** Of all the words. It compares recordings even when the queue is not calibrated. */
  readonly meanDoubt: number;
  /** Wrong words expected among the flagged ones and among the rest; absent without a model. */
  readonly expectedErrors?: { readonly flagged: number; readonly unflagged: number };
}

function total<Entry>(entries: readonly Entry[], amount: (entry: Entry) => number): number {
  return entries.reduce((sum, entry) => sum + amount(entry), 0);
}

export function summarizeQueue({ recordings, items, calibrated }: ReviewQueue): QueueSummary {
  const words = total(recordings, ({ doubt }) => doubt.length);
  const allDoubt = total(recordings, ({ doubt }) => doubt.reduce((sum, value) => sum + value, 0));
  const flagged = total(items, (item) => doubtOf(item.flagged, recordings[item.recording].doubt));
  return {
    words,
    flaggedWords: total(items, (item) => item.flagged.length),
    stretches: items.length,
    listeningSeconds: total(items, (item) => item.seconds),
    meanDoubt: allDoubt / Math.max(1, words),
    expectedErrors: calibrated ? { flagged, unflagged: Math.max(0, allDoubt - flagged) } : undefined,
  };
}

/** One queue for each recording id, with its channels together. The worst comes first. */
export function splitQueue(queue: ReviewQueue): ReviewQueue[] {
  const parts = new Map<string, { recordings: ReviewQueue["recordings"][number][]; items: ReviewItem[] }>();
  const homes = queue.recordings.map((reviewed) => {
    const part = parts.get(reviewed.recording.id) ?? { recordings: [], items: [] };
    parts.set(reviewed.recording.id, part);
    return { part, recording: part.recordings.push(reviewed) - 1 };
  });
  for (const item of queue.items) {
    const { part, recording } = homes[item.recording];
    part.items.push({ ...item, recording });
  }
  return [...parts.values()]
    .map((part) => ({ part: { ...queue, ...part }, badness: summarizeQueue({ ...queue, ...part }).meanDoubt }))
    .sort((first, second) => second.badness - first.badness)
    .map(({ part }) => part);
}

/** The queue as plain data. Word numbers count from 0 within a recording's channel. */
export function queueJson(queue: ReviewQueue): object {
  const { order, calibrated, basis } = queue;
  const { meanDoubt: _, ...summary } = summarizeQueue(queue);
  const items = queue.items.map(({ recording: index, ...item }) => {
    const { recording, doubt } = queue.recordings[index];
    const text = wordTexts(recording.words, item.from, item.to).join(" ");
    const expectedErrors = calibrated ? doubtOf(item.flagged, doubt) : undefined;
    return { id: recording.id, channel: recording.channel, ...item, text, expectedErrors };
  });
  return { order, calibrated, basis, ...summary, items };
}
