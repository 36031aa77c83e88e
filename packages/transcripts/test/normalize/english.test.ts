import { describe, expect, it } from "vitest";
import { agree } from "../../src/normalize/judge.js";
import { errors, judged, letters, transcript } from "./transcript.js";

const rows = (table: string) =>
  table
    .trim()
    .split("\n")
    .flatMap((line) => {
      const [written, readings] = line.trim().split(" = ");
      return readings.split(" | ").map((reading) => [written, reading]);
    });

const VALID = rows(`
  2020 = twenty twenty | two thousand twenty | two thousand and twenty | twenty-twenty | 2,020
  2005 = two thousand five | twenty oh five
  1900 = nineteen hundred | one thousand nine hundred
  1990s = nineteen nineties | 1990's
  2000s = two thousands
  '80s = eighties
  101 = one hundred one | a hundred and one | one oh one | hundred and one
  007 = zero zero seven | oh oh seven | double oh seven
  747 = seven forty seven | seven four seven
  1,250 = twelve hundred fifty | one thousand two hundred and fifty | 1250
  1,500,000 = one point five million | 1.5 million | one million five hundred thousand | one and a half million
  1,000,000 = a million | 1 million
  200,000,000 = 200 million
  0 = zero | oh
  3.14 = three point one four | three point fourteen
  0.5 = point five | zero point five | a half | .5
  2.5 = two and a half | 2.50 | 2½ | 2 1/2
  -4 = minus four | negative four | −4
  $52.50 = fifty two dollars and fifty cents | fifty-two fifty | fifty two dollars fifty | 52 dollars and 50 cents
  $1 = one dollar | a dollar | $1.00
  $0.05 = five cents | 5¢
  $5 million = five million dollars | $5,000,000 | $5M | five million
  $1.2bn = one point two billion dollars | $1.2 billion
  $5-10 million = five to ten million dollars
  $5 to $10 = five to ten dollars
  £3.20 = three pounds twenty | three pounds and twenty pence
  €40 = forty euros | 40€ | 40 €
  7.5% = seven point five percent | seven and a half per cent | 7.5 %
  20% to 30% = twenty to thirty percent | twenty percent to thirty percent | 20-30%
  21st = twenty first | twenty-first
  100th = one hundredth | hundredth
  May 3 = may third | may the third | May 3rd
  3 May = the third of may
  12/25/2020 = december twenty fifth twenty twenty
  3/4 = three quarters | three fourths
  24/7 = twenty four seven
  10:30 = ten thirty | half past ten
  9:00 = nine | nine o'clock
  9:05am = nine oh five a.m. | 9:05 AM
  555-0100 = five five five oh one hundred | five five five zero one zero zero
  Q3 = q three | Q-3 | q3
  COVID-19 = covid nineteen | Covid19
  10-K = ten k | 10K
  10kg = ten kilograms | 10 kg
  20°C = twenty degrees celsius
  No. 5 = number five | #5
  Phase III = phase three | phase 3
  R&D = r and d | R & D
  U.S. = u s | US | U.S
  FBI = f b i | F.B.I.
  Dr. Lee = doctor lee
  Mrs. Lee = missus lee
  etc. = et cetera
  OK = okay
  example.com = example dot com
  don't = do not | don’t
  can't = cannot | can not
  it's = it is | it has
  we'd = we would | we had
  goin' = going
  follow-up = follow up | followup
  e-mail = email
  January 5th = january the fifth
  1st January = the first of january
  2.3 million = two million three hundred thousand | two point three million
  $1.25 billion = one billion two hundred fifty million dollars
  $10/share = ten dollars a share
  5 EUR = five euros
  ±5 = plus or minus five
  <5% = less than five percent
  PhD = p h d | Ph.D.
  healthcare = health care
  setup = set up
  ecommerce = e commerce
  $0.31 to $0.38 = thirty one to thirty eight cents
  $2.61 cents = two dollars and sixty one cents
  $748 000 = seven hundred forty eight thousand dollars
  5 000 = five thousand
  *1 = star one
  * 1 = star one
  Mm-hmm = mhm | mm hmm
  Fig. 3 = figure three
  café = cafe
  colourful = colorful
  organisation = organization
  analysed = analyzed
  centres = centers
  travelled = traveled
  paediatric = pediatric
  manoeuvring = maneuvering
  programme = program
  B2B = b to b | b two b | B-to-B
  6/30 = june thirtieth | the thirtieth of june | June 30 | six thirty
  1.5k = fifteen hundred | 1,500 | one thousand five hundred | one point five k
  $2.5M = two million five hundred thousand dollars | $2,500,000
  $1.5 million = a million and a half dollars
  10:10 = ten past ten
  10:50 = ten to eleven | ten minutes to eleven
  15:45 = quarter to four
  14:00 = fourteen hundred
  3.30pm = 3:30 p.m.
  6'2" = six foot two
  v2.0 = version two point oh
  World War I = world war one
  shouldn't've = should not have
  100 km/h = a hundred kilometres an hour
  20°C = twenty degrees
  PayPal = pay pal
  online = on line
  doughnut = donut
`);

const INVALID = rows(`
  15 = fifty | 50 | 1.5 | fifteenth
  2020 = twenty twelve | two thousand two | twenty | 20.20
  2019 = twenty ninety | two thousand nine
  100 = two hundred | 200 | one thousand
  20 = 25 | twenty five
  0.5 = 1.5 | one point five | five
  150 = $1.50 | 1:50 | one fifteen
  1999 = $19.99
  1.05 = one point five | 1.5
  $5 = €5 | five euros | five cents | 5% | five million dollars
  $5 million = €5 million | five billion dollars
  $52.50 = fifty two dollars and fifteen cents
  -4 = four | 4
  12 = 1-2
  3rd = three | thirty
  1/3 = three | one fourth
  Q3 = q four | Q4
  can = can't
  do = don't
  we = we're
  were = we're
  its = it's
  John's = john is
  he'd = he's
  four = for
  tour = tor
  prise = prize
  filled = filed
  a part = apart
  2.3 million = two million three thousand | two million thirty
  USD 500 = five hundred euros
  <5 = five | more than five
  now here = nowhere
  the rapist = therapist
  car pet = carpet
  health cares = healthcare
  man date = mandate
  just ice = justice
  over time = overtime
  B2B = b to c
  6/30 = july thirtieth | june thirteenth
  1.5k = fifty hundred | 15,000 | 1,050
  $2.5M = two million five thousand dollars | €2,500,000
  5:00 = five hundred
  10:50 = ten to ten
  5M = five minutes
  20°C = 20°F | twenty degrees fahrenheit
  next gen = next general
  a fig. = a figure
  $0.3 to $0.38 = three to thirty eight cents
`);

describe("english", () => {
  it.each(VALID)("takes %s and %s as the same, in either role", (written, reading) => {
    for (const [hypothesis, reference] of [
      [written, reading],
      [reading, written],
    ]) {
      const judgement = judged(`so ${hypothesis} then`, `so ${reference} then`);
      expect(errors(judgement)).toBe(0);
      expect(letters(judgement)).toMatch(/^c+$/);
    }
  });

  it.each(INVALID)("tells %s from %s, in either role", (one, other) => {
    expect(errors(judged(`so ${one} then`, `so ${other} then`))).toBeGreaterThan(0);
    expect(errors(judged(`so ${other} then`, `so ${one} then`))).toBeGreaterThan(0);
  });

  it("labels each original word of the bill, in either role", () => {
    const written = "the bill came to $52.50 in 2019";
    const spoken = "The bill came to fifty two dollars and fifty cents in twenty nineteen.";
    expect([letters(judged(spoken, written)), errors(judged(spoken, written))]).toEqual(["c".repeat(13), 0]);
    expect([letters(judged(written, spoken)), errors(judged(written, spoken))]).toEqual(["c".repeat(7), 0]);
    const sixty = spoken.replace("fifty two", "sixty two");
    expect(letters(judged(sixty, written))).toBe("ccccXcccccccc");
    expect(letters(judged(written, sixty))).toBe("ccccXcc");
  });

  it.each([
    ["20", "25"],
    ["20", "twenty five"],
    ["5", "twenty five"],
    ["100", "200"],
    ["0.5", "1.5"],
    ["$5", "five euros"],
    ["$5", "five million dollars"],
    ["4", "-4"],
    ["do", "don't"],
    ["don't", "do"],
  ])("calls the word %s wrong for %s", (hypothesis, reference) => {
    expect(letters(judged(`so ${hypothesis} then`, `so ${reference} then`))).toBe("cXc");
  });

  it.each([
    ["gonna", "going to"],
    ["Wanna,", "want to"],
    ["'cause", "because"],
  ])("takes %s for a reference's %s, and not the other way round", (reduced, full) => {
    expect(errors(judged(`so ${reduced} then`, `so ${full} then`))).toBe(0);
    expect(errors(judged(`so ${reduced} then`, `so ${reduced} then`))).toBe(0);
    expect(letters(judged(`so ${full} then`, `so ${reduced} then`))).toMatch(/^cX+c$/);
  });

  it("blames only the wrong word of a number that is read another way", () => {
    expect(letters(judged("in two thousand ninety we", "in 2019 we"))).toBe("cccXc");
    expect(letters(judged("$5 million more", "five million euros more"))).toBe("Xcc");
    expect(letters(judged("$5 million more", "five billion dollars more"))).toBe("cXc");
  });

  it("reads a currency sign that stands apart", () => {
    expect(errors(judged("five million dollars or 40 €", "$ 5 million or forty euros"))).toBe(0);
  });

  it("accepts a long list of years that are all read the other way", () => {
    const ones = "one two three four five six seven eight nine".split(" ");
    const years = Array.from({ length: 300 }, (_, index) => index % 9);
    const spoken = years.map((year) => `twenty oh ${ones[year]}`).join(" ");
    expect(errors(judged(spoken, years.map((year) => 2001 + year).join(" ")))).toBe(0);
  });

  it("reads a percent sign that the file keeps as punctuation", () => {
    const hypothesis = { ...transcript("up 5 on 5"), percentAfter: [1] };
    expect(errors(agree(hypothesis, transcript("up five percent on five"), "english"))).toBe(0);
  });

  it("compares two recognisers without the rules for references", () => {
    const agreement = agree(transcript("in 2020 we grew"), transcript("in two thousand twenty <unk> grew"), "english");
    expect(letters(agreement)).toBe("ccXc");
  });
});
