interface Currency {
  readonly one: string;
  readonly many: string;
  readonly others: readonly string[];
  /** The singular, then the plurals. */
  readonly hundredths: readonly string[];
}

interface Lexicon {
  /** Written short forms, and what may be said for each. */
  readonly expansions: ReadonlyMap<string, readonly string[]>;
  /** Spellings of one spoken word, each with the spelling that stands for them all. */
  readonly sameWord: ReadonlyMap<string, string>;
  /** Short forms that have their meaning only after a number. */
  readonly units: ReadonlyMap<string, readonly string[]>;
  readonly scales: ReadonlyMap<string, readonly string[]>;
  readonly currencies: Readonly<Record<string, Currency>>;
  readonly months: readonly string[];
}

const EXPANSIONS = `
mr=mister; mrs=missus,misses; ms=miss,miz; dr=doctor,drive; prof=professor; st=saint,street; mt=mount; ft=fort,feet,foot;
jr=junior; sr=senior; sgt=sergeant; capt=captain; lt=lieutenant; col=colonel; gen=general; gov=governor; sen=senator;
rev=reverend; hon=honorable; ave=avenue; blvd=boulevard; rd=road; hwy=highway; apt=apartment; dept=department;
inc=incorporated; corp=corporation; ltd=limited; co=company; bros=brothers; govt=government; vs=versus;
etc=et cetera,etcetera; etcetera=et cetera; approx=approximately; vol=volume; fig=figure; ext=extension;
jan=january; feb=february; apr=april; aug=august; sep=september; sept=september; oct=october; nov=november;
dec=december; tues=tuesday; thurs=thursday; fri=friday; percent=per cent; alright=all right; tv=t v; www=w w w; phd=p h d,ph d; ph.d=p h d,ph d;
'n'=and; pm=p m; anymore=any more; anytime=any time; online=on line; onsite=on site; c#=c sharp;
gonna=going to; wanna=want to; gotta=got to; kinda=kind of; sorta=sort of; outta=out of; lemme=let me; gimme=give me;
dunno=don't know; y'all=you all; cuz=because; 'cause=because; 'em=them; 'til=until,till; til=until,till;
cannot=can not; can't=can not; won't=will not; shan't=shall not; let's=let us; i'm=i am; o'clock=o clock,oclock;
e.g=for example; i.e=that is; kg=kilograms,kilogram; km=kilometers,kilometer; mph=miles per hour,miles an hour;
km/h=kilometers per hour,kilometers an hour`;

const SAME_WORD = `
okay=ok; um=umm,ummm,uhm,erm; uh=uhh,er; hmm=hm,hmmm,mm,mmm; mhm=mmhmm,mmhm,mhmm; ah=ahh; oh=ohh`;

const UNITS = `
000=thousand; k=thousand; m=million,meters,meter; mm=million,millimeters,millimeter; mn=million; b=billion; bn=billion;
x=times,by; c=cents; usd=dollars,dollar; eur=euros,euro; gbp=pounds,pound;
kg=kilograms,kilogram,kilos,kilo; g=grams,gram; mg=milligrams,milligram; km=kilometers,kilometer;
cm=centimeters,centimeter; nm=nanometers,nanometer; ml=milliliters,milliliter; l=liters,liter; lb=pounds,pound;
lbs=pounds; oz=ounces,ounce; ft=feet,foot; mi=miles,mile; h=hours,hour; hr=hours,hour; hrs=hours; min=minutes,minute;
mins=minutes; sec=seconds,second; ms=milliseconds,millisecond; kb=kilobytes,kilobyte; mb=megabytes,megabyte;
gb=gigabytes,gigabyte; tb=terabytes,terabyte; hz=hertz; khz=kilohertz; mhz=megahertz; ghz=gigahertz; v=volts,volt;
w=watts,watt; kw=kilowatts,kilowatt; mw=megawatts,megawatt; gw=gigawatts,gigawatt; kwh=kilowatt hours,kilowatt hour;
bps=basis points; bp=basis points,basis point; mph=miles per hour,miles an hour; p=pence;
kph=kilometers per hour,kilometers an hour; am=a m; pm=p m`;

const SCALES = `
hundred=hundred; thousand=thousand; million=million; billion=billion; trillion=trillion; lakh=lakh; crore=crore;
000=thousand; k=thousand,k; m=million; mm=million; mn=million; b=billion; bn=billion; t=trillion; tn=trillion`;

const MONTHS = "january february march april may june july august september october november december";

function parseTable(text: string): Map<string, string[]> {
  const entries = text.split(";").map((entry) => entry.trim().split("="));
  return new Map(entries.map(([key, values]) => [key, values.split(",")]));
}

function buildLexicon(): Lexicon {
  const cents = ["cent", "cents"];
  const variants = [...parseTable(SAME_WORD)].flatMap(([word, others]) =>
    others.map((other) => [other, word] as const),
  );
  return {
    expansions: parseTable(EXPANSIONS),
    sameWord: new Map(variants),
    units: parseTable(UNITS),
    scales: parseTable(SCALES),
    currencies: {
      $: { one: "dollar", many: "dollars", others: ["buck", "bucks", "us dollars", "u s dollars"], hundredths: cents },
      "€": { one: "euro", many: "euros", others: [], hundredths: cents },
      "£": { one: "pound", many: "pounds", others: ["quid"], hundredths: ["penny", "pence", "p"] },
      "¥": { one: "yen", many: "yen", others: ["yuan"], hundredths: ["sen", "sen"] },
      "₹": { one: "rupee", many: "rupees", others: [], hundredths: ["paisa", "paise"] },
    },
    months: MONTHS.split(" "),
  };
}

let built: Lexicon | undefined;

export function lexicon(): Lexicon {
  built ??= buildLexicon();
  return built;
}
