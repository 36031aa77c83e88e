import type { JudgeOptions } from "../judge/judgement.js";
import { basicPattern, ordinaryWord } from "./basic.js";
import { formCompound } from "./english/compounds.js";
import { englishPhrase, mayOpenPhrase, type Neighbours } from "./english/phrases.js";
import { isReduction, primaryWord } from "./english/words.js";
import { englishPattern } from "./english/written-forms.js";
import { type Pattern, type Phrase, visitPrimary } from "./pattern.js";
import { remembering } from "./remembering.js";

/** A normaliser's way of reading written words. */
export interface Reader {
  /** The one token of an ordinary word's primary reading, found without working out its other readings. */
  ordinaryToken(spelling: string): string | undefined;
  read(spelling: string): Pattern;
  /** In place of `read`, where a reference's word has fewer readings than a recogniser's. */
  readonly readInReference?: (spelling: string) => Pattern;
  mayOpenPhrase(spelling: string): boolean;
  phrase(wordAt: Neighbours): Phrase | undefined;
  /** Whether two tokens may be written as one, if the other transcript has that. */
  readonly formCompound?: (first: string, second: string) => boolean;
}

const BASIC: Reader = {
  ordinaryToken: (spelling: string): string | undefined => ordinaryWord(spelling)?.toLowerCase(),
  read: remembering(basicPattern),
  mayOpenPhrase: (): boolean => false,
  phrase: (): undefined => undefined,
};

const ENGLISH: Reader = {
  ordinaryToken(spelling: string): string | undefined {
    const word = ordinaryWord(spelling);
    return word && primaryWord(word.toLowerCase());
  },
  read: englishPattern,
  readInReference: remembering((spelling: string) => (isReduction(spelling) ? basicPattern : englishPattern)(spelling)),
  mayOpenPhrase,
  phrase: englishPhrase,
  formCompound,
};

function byCharacter(reader: Reader): Reader {
  const read = (spelling: string): Pattern => {
    const characters: string[] = [];
    visitPrimary(reader.read(spelling), (token) => {
      for (const character of token.match(/\P{M}\p{M}*/gu) ?? []) characters.push(character);
    });
    return characters;
  };
  return { ...BASIC, ordinaryToken: (): undefined => undefined, read };
}

export function readerFor(options: JudgeOptions): Reader {
  const reader = options.normalize === "english" ? ENGLISH : BASIC;
  return options.characters ? byCharacter(reader) : reader;
}
