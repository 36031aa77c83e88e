import { WRONG } from "@sureword/core";
import type { Grouped } from "../corpus/groups.js";
import type { HeldOut } from "./held-out.js";

// Stretches of one recording share its speakers and subject, so holding them out flatters whatever is learned.

const ERRORS_FOR_WORDS = 1000;
/** In NCE. On Earnings-21, fusing often lost on other calls when its gain on stretches was not surely above this. */
const GAIN_ON_STRETCHES = 0.015;

/** A few errors in one or two recordings teach things about their words that do not hold elsewhere. */
export function canLearnWords({ groupedBy, labels }: Grouped): boolean {
  return groupedBy !== "stretch" || labels.filter((label) => label === WRONG).length >= ERRORS_FOR_WORDS;
}

export function fusingPays({ gain, groupedBy }: HeldOut): boolean {
  return groupedBy === "stretch" ? (gain?.nce.low ?? 0) > GAIN_ON_STRETCHES : (gain?.nce.value ?? 0) >= 0;
}
