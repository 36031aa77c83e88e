import { basicPattern, foldCase, orClosedUp, ordinaryWord, splitTokens, unifyCharacters } from "../basic.js";
import { either, loose, NOTHING, type Pattern, spoken, whole } from "../pattern.js";
import { remembering } from "../remembering.js";
import {
  CURRENCY,
  clockTime,
  countedOut,
  date,
  money,
  moneyRange,
  NUMBER,
  numeral,
  percent,
  scaledMoney,
  scaleName,
  slashed,
  telephone,
  unitName,
} from "./amounts.js";
import { lexicon } from "./lexicon.js";
import { integer, ordinal, plural } from "./numbers.js";
import { expansionsOf, letters } from "./words.js";

/** A written form inside a word, and how it is read from the groups of its expression. */
type Rule = readonly [source: string, read: (...groups: string[]) => Pattern];

const SCALE = String.raw`(?:[- ]?(million|billion|trillion|thousand|mm|mn|bn|tn|[kmbt])(?!\p{L}))?`;
const LATIN = String.raw`[\p{sc=Latin}\p{M}]`;
const LONGEST_WORD = 200;
/** Longer than any account number. Reading it digit by digit would only swell the alignment. */
const UNSPEAKABLE = /\d{40}/;

function optionally(...texts: string[]): Pattern {
  return either(NOTHING, whole(either(...texts.map(spoken))));
}

function withUnit(number: string, suffix: string): Pattern {
  const unit = unitName(suffix.toLowerCase());
  const usual = [numeral(number), unit ? either(letters(suffix), whole(unit)) : letters(suffix)];
  const inFull = countedOut(number, suffix, 0);
  return inFull ? either(usual, whole(inFull)) : usual;
}

function height(feet: string, inches: string): Pattern {
  return [integer(feet), optionally("foot", "feet"), integer(inches), optionally("inches", "inch")];
}

function temperature(letter: string): Pattern {
  const scale = letter.toLowerCase() === "c" ? either("celsius", "c", "centigrade") : either("fahrenheit", "f");
  const degrees = either("degrees", "degree");
  return either([degrees, scale], loose(degrees));
}

/** The first rule that fits at each place wins. Whatever no rule fits is punctuation. */
const RULES: readonly Rule[] = [
  [
    `(?:US)?(${CURRENCY})(${NUMBER})-${CURRENCY}?(${NUMBER})${SCALE}`,
    (symbol, low, high, scale) => moneyRange(symbol, low, high, scaleName(scale)),
  ],
  [`(?:US)?(${CURRENCY}) ?(${NUMBER})${SCALE}`, (symbol, amount, scale) => scaledMoney(symbol, amount, scale, 0)],
  [`(${NUMBER}) ?(${CURRENCY})`, (amount, symbol) => money(symbol, amount)],
  [String.raw`(\d{1,2})[-/](\d{1,2})[-/](\d{4}|\d\d)(?![-\d])`, date],
  [String.raw`(\d{4})-(\d\d)-(\d\d)(?!\d)`, (year, month, day) => date(month, day, year)],
  [String.raw`((?:\d-)?(?:\d{3}-){1,2}\d{4})(?!\d)`, (number) => telephone(number.split("-"))],
  [String.raw`([01]?\d|2[0-4]):([0-5]\d)(?!\d)`, clockTime],
  [String.raw`(1[0-2]|[1-9])\.([0-5]\d)(?=[ap]\.?m(?!\p{L}))`, clockTime],
  [String.raw`(\d)'(\d|1[01])(?!\d)`, height],
  [String.raw`(?<=^\p{L})2(?=\p{L}(?![\p{L}\d]))`, () => either("two", whole("to"))],
  [String.raw`^v(?=\d)`, () => either("v", whole("version"))],
  [String.raw`(\d+)[ -](\d)/(\d)(?!\d)`, (units, top, bottom) => [integer(units), "and", slashed(top, bottom)]],
  [String.raw`(\d+)/(\d+)(?:(?:st|nd|rd|th)s?)?`, slashed],
  [String.raw`(\d+(?:,\d{3})*)(?:st|nd|rd|th)(?!\p{L})`, ordinal],
  [String.raw`(\d+)'?s(?!\p{L})`, plural],
  [`(${NUMBER})(${LATIN}+)`, withUnit],
  [`(${NUMBER})`, numeral],
  [String.raw`m+-h+m+(?!\p{L})`, () => either("mhm", whole(spoken("hmm hmm")))],
  [String.raw`(${LATIN}+(?:'${LATIN}+)*)(?=(\.?))`, (word, stop) => letters(word, stop !== "")],
  [String.raw`((?:(?!\p{sc=Latin})[\p{L}\p{M}\p{N}])+)`, basicPattern],
  [String.raw`(?<=[\d%])-(?=\d)`, () => optionally("to", "through", "dash")],
  [`^-(?=${CURRENCY}?\\.?\\d)`, () => either("minus", whole("negative"))],
  [String.raw`(?<=[\p{L}\d])\.(?=[\p{L}\d])`, () => optionally("dot", "point")],
  [String.raw`(?<=[\p{L}\d])/(?=[\p{L}\d])`, () => optionally("slash", "per", "a", "an")],
  [String.raw`(?<=\d):(?=\d)`, () => optionally("to")],
  [String.raw`#(?=\d)`, () => either("number", NOTHING, whole(either("pound", "hash")))],
  ["^#$", () => either(whole(either("pound", "hash", "number")), NOTHING)],
  [String.raw`^\*(?=\d|$)`, () => either(whole("star"), NOTHING)],
  [String.raw`°([CF])(?!\p{L})`, temperature],
  [`(${CURRENCY})`, (symbol) => either(lexicon().currencies[symbol].many, lexicon().currencies[symbol].one)],
  ["%", percent],
  ["&", () => either("and", whole("n"))],
  ["\\+", () => "plus"],
  ["@", () => "at"],
  ["=", () => either("equals", whole(spoken("is equal to")))],
  ["×", () => either("times", "x", "by")],
  ["±", () => spoken("plus or minus")],
  ["§", () => "section"],
  [String.raw`^~(?=\.?\d|${CURRENCY})`, () => either(whole(either("about", "approximately", "around")), NOTHING)],
  [String.raw`^<(?=\.?\d|${CURRENCY})`, () => either(spoken("less than"), whole(either("under", "below")))],
  [
    String.raw`^>(?=\.?\d|${CURRENCY})`,
    () => either([either("more", "greater"), "than"], whole(either("over", "above"))),
  ],
  ["¢", () => either("cents", "cent")],
  ["°", () => either("degrees", "degree")],
];

let expressions: readonly RegExp[] | undefined;

function scan(text: string): Pattern[] {
  expressions ??= RULES.map(([source]) => new RegExp(source, "iuy"));
  const parts: Pattern[] = [];
  for (let at = 0; at < text.length; ) {
    let length = 1;
    for (const [index, expression] of expressions.entries()) {
      expression.lastIndex = at;
      const found = expression.exec(text);
      if (!found) continue;
      parts.push(RULES[index][1](...found.slice(1)));
      length = found[0].length;
      break;
    }
    at += length;
  }
  return parts;
}

function readWord(spelling: string): Pattern {
  const word = ordinaryWord(spelling);
  if (word) return letters(word, spelling.includes("."));
  if (spelling.length > LONGEST_WORD || UNSPEAKABLE.test(spelling)) return basicPattern(spelling);
  const text = unifyCharacters(spelling).replace(/^[\s"“([]+/, "");
  const folded = foldCase(text).replace(/[.,?!;:"”)]+$/, "");
  const others =
    (/\W/.test(folded) ? expansionsOf(folded) : undefined) ??
    (/^[a-z]{2,}in'$/.test(folded) ? [`${folded.slice(0, -1)}g`] : []);
  const parts = splitTokens(folded);
  const closed = parts.includes("&") ? scan(text) : orClosedUp(scan(text), parts);
  return either(closed, ...others.map(whole));
}

/** Every valid reading of one written word. */
export const englishPattern: (spelling: string) => Pattern = remembering(readWord);
