import { WRONG } from "@sureword/core";
import type { Grouped } from "../corpus/groups.js";
import type { HeldOut } from "./held-out.js";

const FOR_WORDS = { groups: 5, errors: 1500 } as const;
const FEW_ERRORS = 250;
/** In NCE. On Earnings-21, fusing often lost on other calls when its gain on stretches was not surely above this. */
const GAIN_ON_STRETCHES = 0.03;

/** A few errors in a few recordings teach things about their words that do not hold elsewhere. */
export function canLearnWords({ groupedBy, groups, labels }: Grouped): boolean {
  if (labels.filter((label) => label === WRONG).length >= FOR_WORDS.errors) return true;
  return groupedBy !== "stretch" && new Set(groups).size >= FOR_WORDS.groups;
}

/** Stretches of one recording share its speakers and subject, so holding them out flatters fusing. */
export function fusingPays({ gain, groupedBy, wrong }: HeldOut): boolean {
  const isDoubtful = groupedBy === "stretch" && wrong < FEW_ERRORS;
  return isDoubtful ? (gain?.nce.low ?? 0) > GAIN_ON_STRETCHES : (gain?.nce.value ?? 0) >= 0;
}
