import { ambiguous, either, loose, NOTHING, type Pattern, shifted, spoken, whole } from "../pattern.js";
import { lexicon } from "./lexicon.js";
import { decimal, digitByDigit, fraction, integer, minutesOrCents, ordinal, quantity, SCALES } from "./numbers.js";

/** Digits with Western or Indian separators, and perhaps decimals. */
export const NUMBER = String.raw`(?:\d{1,3}(?:,\d{2,3}){0,5},\d{3}(?!\d)|\d+)(?:\.\d+)?|(?<![\p{L}\d.])\.\d+`;
export const CURRENCY = "[$€£¥₹]";

export function numeral(written: string): Pattern {
  const [units, digits] = written.split(".");
  return digits === undefined ? integer(units) : decimal(units, digits);
}

function currencyName(symbol: string, isOne: boolean): Pattern {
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

/**
 * "2.3 million" as "two million three hundred thousand", and "1.5k" as "fifteen hundred". `shift` is 1 where the scale
 * is a written word of its own, to which all but the units then belongs.
 */
export function countedOut(written: string, writtenScale: string | undefined, shift: number): Pattern | undefined {
  const [, units, digits] = /^([1-9]\d{0,2})\.(\d{1,3})$/.exec(written) ?? [];
  const scale = lexicon().scales.get(writtenScale?.toLowerCase() ?? "")?.[0] ?? "";
  const power = SCALES.indexOf(scale);
  if (!units || power < 1 || Number(digits) === 0) return undefined;
  const rest = digits.padEnd(3, "0");
  const count = units === "1" ? either("one", "a") : integer(units);
  const after = either(quantity(Number(rest) * 1000 ** (power - 1)), ...(rest === "500" ? [spoken("and a half")] : []));
  const inFull = [count, shifted(shift, [scale, either(NOTHING, "and"), after])];
  const isInHundreds = power === 1 && units.length === 1 && digits.length === 1;
  return isInHundreds ? either(inFull, [quantity(Number(units + digits)), shifted(shift, "hundred")]) : inFull;
}

/** "$2.5M" or "$2.5 million", however it is counted. */
export function scaledMoney(symbol: string, written: string, scale: string | undefined, shift: number): Pattern {
  const name = scaleName(scale);
  const usual = money(symbol, written, name && shifted(shift, name));
  const inFull = countedOut(written, scale, shift);
  return inFull ? either(usual, whole([inFull, currencyName(symbol, false)])) : usual;
}

export function scaleName(written: string | undefined): Pattern | undefined {
  const names = written === undefined ? undefined : lexicon().scales.get(written.toLowerCase());
  return names && either(...names);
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
  // Only the 24-hour clock says "hundred", and it is written with two digits.
  const military = hours.length === 2 ? ["hundred"] : [];
  if (past === 0) return [hour, either(NOTHING, whole(either("o'clock", spoken("o clock"), ...military)))];
  const span = (count: number): Pattern => {
    const inMinutes = [quantity(count), count % 5 === 0 ? either(NOTHING, "minutes") : either("minutes", "minute")];
    if (count === 15) return either([either(NOTHING, "a"), "quarter"], inMinutes);
    return count === 30 ? "half" : inMinutes;
  };
  const onDial = (later: number): Pattern => quantity((Number(hours) + later) % 12 || 12);
  const relative = past <= 30 ? [span(past), either("past", "after"), onDial(0)] : [span(60 - past), "to", onDial(1)];
  return either(ambiguous([hour, minutesOrCents(past)]), whole(relative));
}

/** A fraction, a pair such as "24/7" or "50/50", or a day such as "6/30". */
export function slashed(top: string, bottom: string): Pattern {
  const link = either(NOTHING, whole(either("slash", "over", "by", spoken("out of"))));
  const pair = [integer(top), link, integer(bottom)];
  const isFraction = Number(top) > 0 && Number(top) < Number(bottom) && Number(bottom) <= 100;
  const readings = isFraction ? [fraction(Number(top), Number(bottom)), whole(pair)] : [pair];
  return either(...readings, ...namedDays(top, bottom).map(whole));
}

export function dayOfMonth(day: string): Pattern {
  return [either(NOTHING, whole("the")), ordinal(day)];
}

/** A day and a month in figures. Either order is valid where the figures allow both. */
function namedDays(first: string, second: string): Pattern[] {
  const readings: Pattern[] = [];
  for (const [month, day] of [
    [first, second],
    [second, first],
  ]) {
    const name = lexicon().months[Number(month) - 1];
    if (!name || Number(day) < 1 || Number(day) > 31) continue;
    const after = either(dayOfMonth(day), whole(quantity(Number(day))));
    readings.push([name, after], [dayOfMonth(day), either("of", NOTHING), name]);
  }
  return readings;
}

export function date(first: string, second: string, year: string): Pattern {
  return [either(...namedDays(first, second), [integer(first), integer(second)]), integer(year)];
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
