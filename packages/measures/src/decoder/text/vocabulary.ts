import { decodeText, type Words } from "@sureword/core";
import { ABSENT, ByteMap, wordKey } from "@sureword/transcripts";

/** The number of silence, noise, a sentence's edge and the empty word. */
export const NO_WORD = 0;

const NOT_A_WORD = /^(<(?!unk>).*>|\[.*\]|\+.*\+|![a-z_]+|\*delete\*|-pau-|#\d+|sil|sp)$/i;
const PRONUNCIATION = /(?<=.)\(\d+\)$/;

/** HTK writes each byte past ASCII as three octal digits, and a backslash before a quote. */
function unescapeBytes(bytes: Uint8Array): Uint8Array {
  if (!bytes.includes(92)) return bytes;
  const plain = Array.from(bytes, (byte) => String.fromCharCode(byte))
    .join("")
    .replace(/\\([0-3][0-7]{2}|.)/g, (_all, code: string) =>
      code.length === 3 ? String.fromCharCode(Number.parseInt(code, 8)) : code,
    );
  return Uint8Array.from(plain, (character) => character.charCodeAt(0));
}

/** Numbers a decoder's tokens and a hypothesis's words alike, whatever their case, punctuation or pronunciation mark. */
export class Vocabulary {
  /** Each number's word, folded. */
  readonly words: string[] = [""];
  private readonly byKey = new Map<string, number>();
  private readonly bySpelling = new Map<string, number>();
  private readonly byBytes = new ByteMap();

  ofText(spelling: string): number {
    let word = this.bySpelling.get(spelling);
    if (word === undefined) {
      const bare = spelling.replace(PRONUNCIATION, "");
      word = NOT_A_WORD.test(bare) ? NO_WORD : this.ofKey(wordKey(bare) || bare);
      this.bySpelling.set(spelling, word);
    }
    return word;
  }

  ofBytes(bytes: Uint8Array, start: number, end: number): number {
    const known = this.byBytes.get(bytes, start, end);
    if (known !== ABSENT) return known;
    const token = bytes.subarray(start, end);
    const word = this.ofText(decodeText(unescapeBytes(token)));
    this.byBytes.add(token, 0, token.length, word);
    return word;
  }

  ofWords({ spellings, ids }: Words, positions: Uint32Array): Uint32Array {
    return positions.map((position) => this.ofText(spellings[ids[position]]));
  }

  private ofKey(key: string): number {
    if (key === "") return NO_WORD;
    if (!this.byKey.has(key)) this.byKey.set(key, this.words.push(key) - 1);
    return this.byKey.get(key) ?? NO_WORD;
  }
}
