import { type Measure, type Recording, type Scores, scoreTable } from "@sureword/core";
import { termsOf } from "./terms.js";

/**
 * What recognisers trained on subtitles write over silence and music, as terms run together so that it does not matter
 * how a script is cut into words. People say the courtesies too, so only the recogniser's own doubt condemns those.
 */
const SIGN_OFFS = `thanksforwatching thankyouforwatching thankyousomuchforwatching pleasesubscribe likeandsubscribe
  subscribetomychannel dontforgettosubscribe seeyouinthenextvideo subtitlesbytheamaraorgcommunity subtitlesby
  transcribedby untertitelderamaraorgcommunity untertitelimauftragdeszdf untertitelungdeszdf
  soustitresréalisésparlacommunautédamaraorg mercidavoirregardé subtítulosrealizadosporlacomunidaddeamaraorg
  graciasporver sottotitolicreatidallacomunitàamaraorg legendaspelacomunidadeamaraorg продолжениеследует
  спасибозапросмотр ご視聴ありがとうございました 시청해주셔서감사합니다 谢谢观看 謝謝觀看`;
const COURTESIES = "thankyou you bye byebye theend";

/** Seconds of silence on both sides that set a phrase apart. */
const APART = 1;
/** Whisper's own threshold for a silent segment. */
const NO_SPEECH = 0.6;
const AMID_SPEECH = 0.25;

/** Whether each phrase is a courtesy, and null for each of their beginnings. */
let phrases: Map<string, boolean | null> | undefined;

function makePhrases(): Map<string, boolean | null> {
  const made = new Map<string, boolean | null>();
  for (const list of [SIGN_OFFS, COURTESIES]) {
    for (const phrase of list.split(/\s+/)) {
      for (let end = 1; end < phrase.length; end++)
        made.set(phrase.slice(0, end), made.get(phrase.slice(0, end)) ?? null);
      made.set(phrase, list === COURTESIES);
    }
  }
  return made;
}

/** Where times are unknown, a phrase is apart when it opens or closes the recording. */
function isApart({ words: { start, end, length } }: Recording, from: number, to: number): boolean {
  const quietBefore = from === 0 || start[from] - end[from - 1] >= APART;
  const quietAfter = to === length || start[to] - end[to - 1] >= APART;
  return Number.isNaN(start[from]) ? from === 0 || to === length : quietBefore && quietAfter;
}

function suspicion(recording: Recording, from: number, to: number, isCourtesy: boolean): number {
  const isSilent = (recording.scores.get("no_speech_prob")?.[from] ?? 0) >= NO_SPEECH;
  if (!isCourtesy) return isSilent || isApart(recording, from, to) ? 1 : AMID_SPEECH;
  const isAlone = (): boolean => recording.segments.some((segment) => segment.from === from && segment.to === to);
  return isSilent && isAlone() ? 1 : 0;
}

export const stockPhraseMeasure: Measure<null> = {
  name: "stock-phrase",
  summary: 'Whether the word is in a phrase that recognisers invent over silence, such as "thanks for watching"',
  needs: [],
  compute(_state: null, recording: Recording): Scores {
    phrases ??= makePhrases();
    const known = phrases;
    const { texts, ids } = termsOf(recording.words);
    const opens = texts.map((text) => known.has(text));
    const values = new Float64Array(ids.length);
    for (let from = 0; from < ids.length; from++) {
      if (!opens[ids[from]]) continue;
      for (let to = from + 1, text = texts[ids[from]]; known.has(text); text += texts[ids[to++]]) {
        const isCourtesy = known.get(text);
        const value = typeof isCourtesy === "boolean" ? suspicion(recording, from, to, isCourtesy) : 0;
        if (value > 0) for (let word = from; word < to; word++) values[word] = Math.max(values[word], value);
        if (to === ids.length) break;
      }
    }
    return scoreTable({ "stock-phrase": values });
  },
};
