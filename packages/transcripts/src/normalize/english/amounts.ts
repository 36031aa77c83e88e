import { ambiguous, either, loose, NOTHING, type Pattern, shifted, spoken, whole } from "../pattern.js";
import { lexicon } from "./lexicon.js";
import { decimal, digitByDigit, fraction, integer, minutesOrCents, ordinal, SCALES } from "./numbers.js";

/** Digits with Western or Indian separators, and perhaps decimals. */
export const NUMBER = String.raw`(?:\d{1,3}(?:,\d{2,3}){0,5},\d{3}(?!\d)|\d+)(?:\.\d+)?|(?<![\p{L}\d.])\.\d+`;
export const CURRENCY = "[$€£¥₹]";

export function numeral(written: string): Pattern {
  const [units, digits] = written.split(".");
  return digits === undefined ? integer(units) : decimal(units, digits);
}

export function currencyName(symbol: string, isOne: boolean): Pattern {
  const { one, many, others } = lexicon().currencies[symbol];
  // The singular also follows a larger number, as in "a five dollar bill".
  return either(isOne ? one : many, ...[isOne ? many : one, ...others].map((name) => whole(spoken(name))));
}

function unitsAndCents(symbol: string, units: string, cents: number): Pattern {
  const count = Number(units.replaceAll(",", ""));
  const [one, ...many] = lexicon().currencies[symbol].hundredths;
  const small = [integer(String(cents)), cents === 1 ? either(one, ...many) : either(...many, whole(one))];
  if (count === 0) return cents === 1 ? either(small, whole(["a", one])) : small;
  const large = [count === 1 ? either("one", whole("a")) : integer(units), currencyName(symbol, count === 1)];
  if (cents === 0) return large;
  return [large, either([either("and", NOTHING), small], whole([either(NOTHING, "and"), minutesOrCents(cents)]))];
}

/** `scale` is the "million" of "$5 million", which is spoken before the currency. */
export function money(symbol: string, written: string, scale?: Pattern): Pattern {
  const amount = numeral(written);
  if (scale !== undefined) {
    const count = written === "1" ? either(amount, whole("a")) : amount;
    const [units, digits] = written.split(".");
    const readings = [[count, scale, currencyName(symbol, false)], loose([count, scale])];
    if (digits === "5" && Number(units) === 0) readings.push(whole(["half", scale, currencyName(symbol, false)]));
    return either(...readings);
  }
  const [units, digits = "00"] = written.split(".");
  const plain = [amount, currencyName(symbol, written === "1")];
  if (digits.length > 2) return either(plain, loose(amount));
  const cents = Number(digits.padEnd(2, "0"));
  const exact = unitsAndCents(symbol, units || "0", cents);
  const isRound = cents === 0 && Number(units.replaceAll(",", "")) > 0;
  if (isRound && !written.includes(".")) return either(exact, loose(amount));
  return digits.length === 2 ? either(exact, plain, loose(amount)) : either(plain, exact, loose(amount));
}

/** "2.3 million" as "two million three hundred thousand". All but the units belongs to the second word. */
export function countedOut(written: string, scale: string): Pattern | undefined {
  const [, units, digits] = /^([1-9]\d{0,2})\.(\d{1,3})$/.exec(written) ?? [];
  const power = SCALES.indexOf(scale);
  if (!units || power < 1 || Number(digits) === 0) return undefined;
  const rest = Number(digits.padEnd(3, "0")) * 1000 ** (power - 1);
  return [integer(units), shifted(1, [scale, integer(String(rest))])];
}

/** "$5-10 million" and "$5 to $10" name the currency once. */
export function moneyRange(symbol: string, low: string, high: string, scale?: Pattern): Pattern {
  return [either(numeral(low), whole(money(symbol, low))), either("to", NOTHING), money(symbol, high, scale)];
}

export function percent(): Pattern {
  return either("percent", whole(spoken("per cent")));
}

export function clockTime(hours: string, minutes: string): Pattern {
  const hour = integer(String(Number(hours)));
  const past = Number(minutes);
  if (past === 0) return [hour, either(NOTHING, whole(either("o'clock", spoken("o clock"), "hundred")))];
  const readings: Pattern[] = [ambiguous([hour, minutesOrCents(past)])];
  if (past === 30) readings.push(whole(["half", "past", hour]));
  const quarter = [either(NOTHING, "a"), "quarter"];
  if (past === 15) readings.push(whole([quarter, "past", hour]));
  if (past === 45) readings.push(whole([quarter, "to", integer(String((Number(hours) % 12) + 1))]));
  return either(...readings);
}

/** A fraction, or a pair such as "24/7" or "50/50". */
export function slashed(top: string, bottom: string): Pattern {
  const link = either(NOTHING, whole(either("slash", "over", "by", spoken("out of"))));
  const pair = [integer(top), link, integer(bottom)];
  const isFraction = Number(top) > 0 && Number(top) < Number(bottom) && Number(bottom) <= 100;
  return isFraction ? either(fraction(Number(top), Number(bottom)), whole(pair)) : pair;
}

export function dayOfMonth(day: string): Pattern {
  return [either(NOTHING, whole("the")), ordinal(day)];
}

/** A date in figures. Either order of day and month is valid where the figures allow both. */
export function date(first: string, second: string, year: string): Pattern {
  const readings: Pattern[] = [];
  for (const [month, day] of [
    [first, second],
    [second, first],
  ]) {
    const name = lexicon().months[Number(month) - 1];
    if (!name || Number(day) < 1 || Number(day) > 31) continue;
    readings.push([name, dayOfMonth(day)], [dayOfMonth(day), either("of", NOTHING), name]);
  }
  return [either(...readings, [integer(first), integer(second)]), integer(year)];
}

/** A number, then a word that may abbreviate its unit or scale: "10kg", "5 km", "$2bn". */
export function unitName(abbreviation: string, shift = 0): Pattern | undefined {
  const names = lexicon().units.get(abbreviation);
  return names && shifted(shift, either(...names.map(spoken)));
}

export function telephone(groups: readonly string[]): Pattern {
  return groups.map((group) => {
    const [, zeros, rest] = /^(0*)(.+)$/.exec(group) ?? [];
    return either(digitByDigit(group), whole([digitByDigit(zeros), integer(rest)]));
  });
}
