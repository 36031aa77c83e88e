import { unifyCharacters } from "../basic.js";
import { either, type Pattern, type Phrase, shifted, whole } from "../pattern.js";
import { remembering } from "../remembering.js";
import {
  CURRENCY,
  countedOut,
  dayOfMonth,
  moneyRange,
  NUMBER,
  scaledMoney,
  scaleName,
  slashed,
  unitName,
} from "./amounts.js";
import { lexicon } from "./lexicon.js";
import { ordinal } from "./numbers.js";
import { englishPattern } from "./written-forms.js";

/** The written word so many places from the phrase's first, or "" where there is none. */
export type Neighbours = (offset: number) => string;

const CURRENCY_CODES = new Map(Object.entries({ USD: "$", EUR: "€", GBP: "£" }));
const NUMBERED = new Set(["War", "Phase", "Part", "Chapter", "Act", "Stage", "Type", "Class", "Tier", "Title"]);
const LONE_NUMERALS = new Map(Object.entries({ I: "one", V: "five", X: "ten" }));

let amount: RegExp | undefined;

const bare: (spelling: string) => string = remembering((spelling: string) =>
  unifyCharacters(spelling)
    .replace(/^["“(]+|[-.,?!;:"”)]{1,9}$/g, "")
    .toLowerCase(),
);

const isMonth: (word: string) => boolean = remembering(
  (word: string) =>
    word.length >= 3 &&
    lexicon().months.some((month) => month === word || (word.length <= 4 && month.startsWith(word))),
);

function moneyPhrase(wordAt: Neighbours): Phrase | undefined {
  amount ??= new RegExp(`^(?:us)?(${CURRENCY})(${NUMBER})(?:-${CURRENCY}?(${NUMBER}))?$`, "u");
  const code = CURRENCY_CODES.get(wordAt(0));
  const first = code ?? bare(wordAt(0));
  const apart = first.length === 1 ? 1 : 0;
  const [, symbol, low, high] = amount.exec(apart ? first + bare(wordAt(1)) : first) ?? [];
  if (!symbol) return undefined;
  const next = /\d$/.test(wordAt(apart)) ? bare(wordAt(apart + 1)) : "";
  const name = scaleName(next);
  if (!name && !apart) return undefined;
  const read = high ? moneyRange(symbol, low, high, name && shifted(1, name)) : scaledMoney(symbol, low, next, 1);
  const pattern = shifted(apart, read);
  const length = 1 + apart + (name ? 1 : 0);
  if (!code) return { pattern, length };
  const asWritten = Array.from({ length }, (_, offset) => shifted(offset, englishPattern(wordAt(offset))));
  return { pattern: either(asWritten, whole(pattern)), length };
}

/** "May 3", "May 3rd" and "3 May". */
function dayPhrase(wordAt: Neighbours): Phrase | undefined {
  const day = /^([12]\d|3[01]|0?[1-9])(?:st|nd|rd|th)?$/.exec(bare(wordAt(0)))?.[1];
  if (!day) return undefined;
  const own = englishPattern(wordAt(0));
  if (isMonth(bare(wordAt(-1)))) return { pattern: either(own, whole(dayOfMonth(day))), length: 1 };
  if (!/\w$/.test(wordAt(0)) || !isMonth(bare(wordAt(1)))) return undefined;
  return { pattern: either(own, whole([dayOfMonth(day), "of"]), whole(ordinal(day))), length: 1 };
}

function numberPhrase(wordAt: Neighbours): Phrase | undefined {
  const [number, next] = [bare(wordAt(0)), bare(wordAt(1))];
  if (!/^[\d.,]+$/.test(number) || !/\d$/.test(wordAt(0))) return undefined;
  const own = englishPattern(wordAt(0));
  const second = (): Pattern => shifted(1, englishPattern(wordAt(1)));
  const [, top, bottom] = /^(\d)\/(\d)$/.exec(next) ?? [];
  if (top) return { pattern: [own, either(second(), whole(shifted(1, ["and", slashed(top, bottom)])))], length: 2 };
  if (number === "1" && /^(hundred|thousand|[mb]illion|trillion)$/.test(next)) {
    return { pattern: [either(own, whole("a")), second()], length: 2 };
  }
  const unit = unitName(next, 1);
  const inFull = countedOut(number, next, 1);
  if (!unit && !inFull) return undefined;
  const usual = [own, unit ? either(second(), whole(unit)) : second()];
  return { pattern: inFull ? either(usual, whole(inFull)) : usual, length: 2 };
}

/** "20% to 30%" and "$0.20 to $0.30" may name their unit only once. */
function range(wordAt: Neighbours): Phrase | undefined {
  if (!/^(to|and|or|-|–)$/.test(wordAt(1))) return undefined;
  const [, percent, cents] = /^(?:([\d.]+)% [\d.]+%|\$0?\.0?(\d\d?) \$0?\.\d)/.exec(`${wordAt(0)} ${wordAt(2)}`) ?? [];
  const count = percent ?? (/\.\d\d$/.test(wordAt(0)) ? cents : undefined);
  return count ? { pattern: either(englishPattern(wordAt(0)), whole(englishPattern(count))), length: 1 } : undefined;
}

/** After a word such as "Phase", a lone "I", "V" or "X" is a numeral. */
function numberedPart(wordAt: Neighbours): Phrase | undefined {
  const number = LONE_NUMERALS.get(wordAt(1).replace(/[.,;:?!]$/, ""));
  if (!number) return undefined;
  return { pattern: [englishPattern(wordAt(0)), shifted(1, either(bare(wordAt(1)), whole(number)))], length: 2 };
}

/** Only such a spelling can open a phrase. */
export function mayOpenPhrase(spelling: string): boolean {
  return (
    (spelling.length < 40 && /^["“(]?(?:US)?[\d$€£¥₹]|^(?:No\.|USD|EUR|GBP)$/.test(spelling)) || NUMBERED.has(spelling)
  );
}

/** The phrase that starts at a word, if its neighbours change how it is read: "$5 million", "May 3", "10 kg". */
export function englishPhrase(wordAt: Neighbours): Phrase | undefined {
  if (NUMBERED.has(wordAt(0))) return numberedPart(wordAt);
  if (wordAt(0) !== "No.") return moneyPhrase(wordAt) ?? range(wordAt) ?? dayPhrase(wordAt) ?? numberPhrase(wordAt);
  return /^\d/.test(wordAt(1)) ? { pattern: either("no", whole("number")), length: 1 } : undefined;
}
