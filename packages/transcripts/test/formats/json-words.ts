/** In every sample, "hello" runs from 0.5 to 1 s at 0.9, and "world" from 1.5 to 2 s at 0.25. */
const SPOKEN = [
  { word: "hello", start: 0.5, end: 1, p: 0.9 },
  { word: "world", start: 1.5, end: 2, p: 0.25 },
];
export const each = <Item>(spell: (one: (typeof SPOKEN)[number], place: number) => Item) => SPOKEN.map(spell);
export const text = "hello world";
export const pretty = (value: unknown) => JSON.stringify(value, null, 2);

export const whisperWords = each(({ word, start, end, p }) => ({ word: ` ${word}`, start, end, probability: p }));
export const whisperSegment = {
  id: 0,
  start: 0.5,
  end: 2,
  text: ` ${text}`,
  avg_logprob: -0.3,
  no_speech_prob: 0.01,
  words: whisperWords,
};
export const whisperResult = { text: ` ${text}`, segments: [whisperSegment], language: "en" };
export const whisperxWords = each(({ word, start, end, p }) => ({ word, start, end, score: p }));
export const plainWords = each(({ word, start, end, p }) => ({ word, start, end, confidence: p }));
export const assemblyWords = each(({ word, start, end, p }) => ({
  text: word,
  start: start * 1000,
  end: end * 1000,
  confidence: p,
}));
export const awsItems = each(({ word, start, end, p }) => ({
  type: "pronunciation",
  start_time: `${start}`,
  end_time: `${end}`,
  alternatives: [{ confidence: `${p}`, content: word }],
}));
export const speechmaticsItems = each(({ word, start, end, p }) => ({
  type: "word",
  start_time: start,
  end_time: end,
  alternatives: [{ content: word, confidence: p }],
}));
export const revElements = each(({ word, start, end, p }) => [
  { type: "text", value: word, ts: start, end_ts: end, confidence: p },
  { type: "punct", value: " " },
]).flat();
export const googleWords = each(({ word, start, end, p }) => ({
  word,
  startOffset: `${start}s`,
  endOffset: `${end}s`,
  confidence: p,
}));
export const logprobs = each(({ word, p }, place) => ({ token: place ? ` ${word}` : word, logprob: Math.log(p) }));
export const supervision = {
  id: "talk",
  recording_id: "tape",
  start: 0,
  duration: 2,
  text,
  alignment: { word: each(({ word, start, end, p }) => [word, start, end - start, p]) },
};
export const elevenLabsWords = each(({ word, start, end, p }) => [
  { text: word, type: "word", start, end, logprob: Math.log(p) },
  { text: " ", type: "spacing", logprob: 0 },
]).flat();
export const deepgramChannel = { alternatives: [{ transcript: text, words: plainWords }] };
