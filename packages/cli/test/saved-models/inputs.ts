import { join } from "node:path";

export const cliFolder = join(import.meta.dirname, "..", "..");
export const SAVED_WORDS = 200;
export const ALL_EVIDENCE =
  "--lattices lattices.slf.gz --lm lm.arpa.gz --acoustic words.hypseg --phone-loop phones.hypseg".split(" ");
