/** Each rule is a British spelling and its American one. Stems are listed wherever the ending alone would mislead. */
const RULES: readonly (readonly [string, string])[] = [
  [
    "(arb|ard|arm|behavi|cand|clam|col|demean|endeav|fav|ferv|flav|glam|harb|hon|hum|lab|neighb|od|parl|ranc|rig|rum|savi|sav|splend|tum|val|vap|vig)our",
    "$1or",
  ],
  ["(calib|cent|fib|lit|lust|meag|met|sab|sept|somb|spect|theat)re(s?)$", "$1er$2"],
  ["(cent|fib)red$", "$1ered"],
  [
    "(?<=\\w{2}[^aeiouw])(?<!surpr|compr|erpr|prem|prom|erc|adv|rev|dev|perv|prec|conc|franch|vert|pert|pract|parad)is(e[sdr]?|ers|ing|ations?|ational|able)$",
    "iz$1",
  ],
  ["(anal|paral|catal|dial)ys(e[dr]?|ers|ing)$", "$1yz$2"],
  ["(def|off|pret|lic)ence", "$1ense"],
  ["practis(e[sd]?|ing)$", "practic$1"],
  [
    "(cancel|channel|counsel|dial|equal|fuel|funnel|label|level|marvel|model|panel|quarrel|rival|signal|total|travel|tunnel|jewel)l(ed|ing|ers?|ors?|ous)$",
    "$1$2",
  ],
  ["^(enrol|fulfil|instal|instil|distil)(s|ments?)?$", "$1l$2"],
  ["^(skil|wil)ful", "$1lful"],
  ["(catal|dial|anal)ogue(s?)$", "$1og$2"],
  ["(p|an|h|leuk|isch|gyn|c)ae(?=di|mi|mo|ma|sth|col|sar[ei])", "$1e"],
  ["(^|^f|diarrh)oe(?=strog|soph|dema|t[au]|a$)", "$1e"],
  ["manoeuvr(e(?=d)|e|(?=ing))", "maneuver"],
  ["(program|gram)me(s?)$", "$1$2"],
  ["(judg|acknowledg)ement", "$1ment"],
  ["(focus|benefit|target)[st](ed|ing|es)$", "$1$2"],
  ["^(m|sm)ould", "$1old"],
  ["^sceptic", "skeptic"],
  ["^sulph", "sulf"],
  ["^plough", "plow"],
  ["^draught", "draft"],
  ["^grey(?=$|s$|ish$|er$)", "gray"],
  ["^tyre(?=s?$)", "tire"],
  ["^cheque(?=s?$|book)", "check"],
  ["^kerb", "curb"],
  ["^tonne(?=s?$)", "ton"],
  ["^storey$", "story"],
  ["^storeys$", "stories"],
  ["^ageing$", "aging"],
  ["^aluminium$", "aluminum"],
  ["^aeroplane", "airplane"],
  ["^artefact", "artifact"],
  ["^adviser", "advisor"],
  ["^cosy$", "cozy"],
  ["^enquir", "inquir"],
  ["^doughnut", "donut"],
  ["^whisky$", "whiskey"],
  ["^jewellery$", "jewelry"],
  ["^moustache", "mustache"],
  ["^pyjama", "pajama"],
  ["^speciality$", "specialty"],
  ["^specialities$", "specialties"],
  ["^woollen$", "woolen"],
];

let compiled: { readonly any: RegExp; readonly rules: readonly (readonly [RegExp, string])[] } | undefined;

/** The word itself when it has no other spelling. */
export function americanSpelling(word: string): string {
  compiled ??= {
    any: new RegExp(RULES.map(([british]) => british).join("|")),
    rules: RULES.map(([british, american]) => [new RegExp(british), american]),
  };
  if (!compiled.any.test(word)) return word;
  return compiled.rules.reduce((text, [british, american]) => text.replace(british, american), word);
}
