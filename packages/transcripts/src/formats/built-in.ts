import type { Format } from "@sureword/core";
import { jsonFormats } from "./json/json-format.js";
import { ctm } from "./lines/ctm.js";
import { kaldiText } from "./lines/kaldi-text.js";
import { stm, trn } from "./lines/nist.js";
import { nlp } from "./lines/nlp.js";
import { docx } from "./prose/docx.js";
import { plainText } from "./prose/text.js";
import { srt, vtt } from "./subtitles/subtitles.js";
import { csv } from "./tables/csv.js";
import { layouts } from "./vendors/layouts.js";

/** In the order in which they are tried. */
export const formats: readonly Format[] = [
  ...jsonFormats(layouts),
  docx,
  vtt,
  srt,
  nlp,
  csv,
  ctm,
  stm,
  trn,
  kaldiText,
  plainText,
];
