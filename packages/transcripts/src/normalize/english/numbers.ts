import { toCardinal, toOrdinal } from "n2words/en-US";
import { ambiguous, either, loose, NOTHING, type Pattern, spoken, whole } from "../pattern.js";
import { remembering } from "../remembering.js";

export const SCALES: readonly string[] = ["", "thousand", "million", "billion", "trillion"];
const MOST_DIGITS = 3 * SCALES.length;

function maybeAnd(): Pattern {
  return either(NOTHING, whole("and"));
}

function zero(): Pattern {
  return either("zero", whole(either("oh", "o", "nought")));
}

function digitName(digit: string): Pattern {
  return digit === "0" ? zero() : cardinalWords(Number(digit))[0];
}

export function digitByDigit(digits: string): Pattern {
  return (digits.match(/(\d)\1{0,2}/g) ?? []).map((run) => {
    const names = Array.from(run, digitName);
    return run.length === 1 ? names : either(names, whole([run.length === 2 ? "double" : "triple", names[0]]));
  });
}

/** Names the last part of a number, as a cardinal, an ordinal or a plural. */
type Ending = (value: number) => string[];

/** "a hundred" and a bare "hundred" open a number, and cannot stand inside one. */
function multiplier(value: number, opening: boolean): Pattern {
  if (value === 1 && opening) return either("one", whole("a"), NOTHING);
  return hundreds(value, opening, cardinalWords);
}

function hundreds(value: number, opening: boolean, ending: Ending): Pattern {
  if (value < 100) return ending(value);
  const count = multiplier(Math.floor(value / 100), opening);
  return value % 100 === 0 ? [count, ending(100).slice(1)] : [count, "hundred", maybeAnd(), ending(value % 100)];
}

function fullNumber(value: number, ending: Ending, opening = true): Pattern {
  if (value < 1000) return hundreds(value, opening, ending);
  const power = Math.floor((String(value).length - 1) / 3);
  const unit = 1000 ** power;
  const rest = value % unit;
  const count = multiplier(Math.floor(value / unit), opening);
  if (rest === 0) return [count, ending(unit).slice(1)];
  return [count, SCALES[power], rest < 100 ? maybeAnd() : NOTHING, fullNumber(rest, ending, false)];
}

const cardinalWords: Ending = remembering((value: number) => toCardinal(value).split(/[ -]/));

function ordinalWords(value: number): string[] {
  return value === 0 ? ["zeroth"] : toOrdinal(value).split(/[ -]/);
}

function pluralWords(value: number): string[] {
  return `${toCardinal(value).replace(/y$/, "ie").replace(/x$/, "xe")}s`.split(/[ -]/);
}

function possessiveWords(value: number): string[] {
  return `${toCardinal(value)}'s`.split(/[ -]/);
}

/** "nineteen eighty four", "twenty oh five", "seven forty seven". */
function inPairs(value: number, ending: Ending): Pattern {
  const last = value % 100;
  return [cardinalWords(Math.floor(value / 100)), last < 10 ? either("oh", "o", "zero") : NOTHING, ending(last)];
}

/** 1,500,000 is "one point five million", and 1,200,000,000 is "twelve hundred million". */
function inLargerUnits(value: number): Pattern[] {
  const readings: Pattern[] = [];
  for (let power = 1; power < SCALES.length; power++) {
    const count = value / 1000 ** power;
    if (count < 0.1) break;
    const [units, fraction] = String(count).split(".");
    const isDecimal = fraction !== undefined && fraction.length <= 3 && count < 1000;
    if (isDecimal && (power > 1 || fraction.length === 1)) readings.push([decimal(units, fraction), SCALES[power]]);
    if (!fraction && count > 1000 && count < 10_000) readings.push([quantity(count), SCALES[power]]);
  }
  return readings.map(whole);
}

export function quantity(value: number, ending: Ending = cardinalWords): Pattern {
  if (value === 0 && ending === cardinalWords) return zero();
  const readings = [fullNumber(value, ending)];
  if (value > 1000 && value < 10_000 && value % 1000 >= 100) readings.push(hundreds(value, true, ending));
  return either(...readings, ...(ending === cardinalWords ? inLargerUnits(value) : []));
}

/** A whole number that may have thousands separators. Without them it may also be a year or a code. */
export function integer(written: string, ending: Ending = cardinalWords): Pattern {
  const digits = written.replaceAll(",", "");
  if (digits.length > MOST_DIGITS) return digitByDigit(digits);
  const value = Number(digits);
  const counted = quantity(value, ending);
  if (digits.length === 1) return counted;
  const spelt = ending === cardinalWords ? [digitByDigit(digits)] : [];
  if (digits.startsWith("0")) return either(...spelt, whole(counted));
  const readings = [counted, ...(digits === written && digits.length > 2 ? spelt.map(loose) : [])];
  if (digits.length > 4 || digits.length < 3 || value % 100 === 0) return either(...readings);
  const paired = ambiguous(inPairs(value, ending));
  if (digits !== written || value < 1100 || value > 2099) return either(...readings, whole(paired));
  return value > 2000 && value < 2010 ? either(...readings, paired) : either(paired, ...readings);
}

export function ordinal(written: string): Pattern {
  const value = Number(written.replaceAll(",", ""));
  return value < 10 ** MOST_DIGITS ? quantity(value, ordinalWords) : digitByDigit(written.replaceAll(",", ""));
}

/** "the 1990s", "her 30s", "2019's". */
export function plural(written: string): Pattern {
  return either(integer(written, pluralWords), whole(integer(written, possessiveWords)));
}

function commonFraction(digits: string): Pattern | undefined {
  if (digits === "5") return fraction(1, 2);
  if (digits === "25") return fraction(1, 4);
  return digits === "75" ? fraction(3, 4) : undefined;
}

export function decimal(units: string, digits: string): Pattern {
  const isZero = Number(units.replaceAll(",", "")) === 0;
  const before = isZero ? either(zero(), NOTHING) : integer(units);
  const significant = digits.slice(0, MOST_DIGITS).replace(/0+$/, "");
  const after = [digitByDigit(digits)];
  if (digits.length === 2 && digits[0] !== "0") after.push(whole(cardinalWords(Number(digits))));
  if (significant && significant !== digits && digits.length <= MOST_DIGITS)
    after.push(whole(digitByDigit(significant)));
  const readings: Pattern[] = [[before, either("point", whole("dot")), either(...after)]];
  const part = commonFraction(significant);
  if (part) readings.push(whole(isZero ? [part, either(NOTHING, "a", spoken("of a"))] : [before, "and", part]));
  if (/^0+$/.test(digits)) readings.push(whole(integer(units || "0")));
  else if (!isZero && digits.length === 2) readings.push(loose([before, minutesOrCents(Number(digits))]));
  return either(...readings);
}

/** The second half of "five oh five" or "five thirty". */
export function minutesOrCents(value: number): Pattern {
  return [value < 10 ? either("oh", "o") : NOTHING, cardinalWords(value)];
}

export function fraction(numerator: number, denominator: number): Pattern {
  const names = [ordinalWords(denominator).join(" ").replace(/^one /, "")];
  if (denominator === 2) names[0] = numerator === 1 ? "half" : "halve";
  if (denominator === 4) names.unshift("quarter");
  const name = either(...names.map((text) => spoken(numerator === 1 ? text : `${text}s`)));
  if (numerator !== 1) return [quantity(numerator), name];
  return [
    either("one", denominator === 8 ? "an" : "a", ...(denominator <= 4 && denominator !== 3 ? [NOTHING] : [])),
    name,
  ];
}
