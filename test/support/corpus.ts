import { seededRandom } from "../../packages/core/src/index.js";

const VOCABULARY =
  `the of and to in that was for with his they have from one had word but not what all were when your can
  said there use each which she how their will other about out many then them these some her would make like him into time
  has look more write see number way could people than first water been call who oil its now find long down day did get`.split(
    /\s+/,
  );

export interface MadeUpWord {
  said: string;
  heard: string;
  start: number;
  confidence: number;
}

/** Made-up recogniser output: errors come in bursts, and get lower but overconfident scores. */
export function madeUpRecordings({ recordings = 8, words = 300, seed = 1, prefix = "talk" } = {}) {
  const random = seededRandom(seed);
  const pick = () => VOCABULARY[Math.floor(random() ** 2 * VOCABULARY.length)];
  return Array.from({ length: recordings }, (_, index) => {
    let [start, wasWrong] = [0, false];
    const made = Array.from({ length: words }, (): MadeUpWord => {
      const said = pick();
      wasWrong = random() < (wasWrong ? 0.45 : 0.1);
      start += random() < 0.12 ? 0.9 : 0.3;
      const confidence = 1 - random() ** (wasWrong ? 1 : 6) * 0.6;
      return { said, heard: wasWrong ? `${pick()}ish` : said, start, confidence };
    });
    return { id: `${prefix}${index + 1}`, words: made };
  });
}

type MadeUp = ReturnType<typeof madeUpRecordings>;

export function asCtm(recordings: MadeUp): string {
  const line = (id: string, word: MadeUpWord) =>
    `${id} A ${word.start.toFixed(2)} 0.25 ${word.heard} ${word.confidence.toFixed(3)}\n`;
  return recordings.flatMap(({ id, words }) => words.map((word) => line(id, word))).join("");
}

export function asReferences(recordings: MadeUp): string {
  return recordings.map(({ id, words }) => `${id} ${words.map(({ said }) => said).join(" ")}\n`).join("");
}

/** One recording in the layout of openai-whisper, ten words a segment. */
export function asWhisper({ words }: MadeUp[number], { wordScores = true } = {}): string {
  const segments = Array.from({ length: Math.ceil(words.length / 10) }, (_, id) => {
    const own = words.slice(id * 10, id * 10 + 10);
    const timed = own.map(({ heard, start, confidence }) => ({
      word: ` ${heard}`,
      start,
      end: start + 0.25,
      probability: confidence,
    }));
    return {
      id,
      seek: 0,
      start: timed[0].start,
      end: timed[timed.length - 1].end,
      text: timed.map(({ word }) => word).join(""),
      tokens: [],
      temperature: 0,
      avg_logprob: own.reduce((sum, { confidence }) => sum + Math.log(confidence), 0) / own.length,
      compression_ratio: 1.4,
      no_speech_prob: 0.01,
      words: wordScores ? timed : undefined,
    };
  });
  return JSON.stringify({ text: segments.map(({ text }) => text).join(""), segments, language: "en" });
}
