import { inputError } from "@sureword/core";
import { tidySeconds } from "../decimal.js";
import { quoted } from "../guards.js";
import { type Entry, type Layout, type Passage, spellConfidence, textFields, toProbability } from "../json/layout.js";
import { bytesOf, type Token, wordsOfTokens } from "../json/tokens.js";
import { hasList, keyOf, labelAt, listAt, type Node, numberAt, toNumber, unexpected } from "../json/values.js";

const PARALLEL = ["timestamps", "durations", "ys_log_probs", "ys_probs", "lm_probs", "context_scores"];

/** The tokens with a space before each word, whichever way the model marks them. */
function spacedTokens(node: Node): string[] {
  const tokens = listAt(node, "tokens").map((token) => {
    if (typeof token === "string") return token.replaceAll("▁", " ");
    throw unexpected("text", "tokens", token);
  });
  // Paraformer ends an unfinished word with @@, and leaves whole words bare.
  const marksEnds =
    !tokens.some((token) => token.startsWith(" ")) &&
    (tokens.some((token) => token.endsWith("@@")) || /\S \S/.test(labelAt(node, "text") ?? ""));
  return marksEnds
    ? tokens.map((token, index) => (tokens[index - 1]?.endsWith("@@") ? "" : " ") + token.replace(/@@$/, ""))
    : tokens;
}

function resultPassage(node: Node): Passage {
  const texts = spacedTokens(node);
  const uneven = PARALLEL.find((key) => ![0, texts.length].includes(listAt(node, key).length));
  if (uneven) {
    throw inputError(
      `the utterance ${quoted(labelAt(node, "text") ?? "")} has ${texts.length} tokens and ${listAt(node, uneven).length} values in "${uneven}"`,
    );
  }
  // Despite its name, ys_probs holds logarithms too.
  const scoreKey = keyOf(node, ["ys_log_probs", "ys_probs"]);
  const valueAt = (key: string, place: number): number => toNumber(listAt(node, key)[place], key);
  const offset = numberAt(node, "start_time") || 0;
  const tokens = texts.map((text, place): Token => {
    const start = tidySeconds(offset + valueAt("timestamps", place));
    const byte = /^<0x([\da-f]{2})>$/i.exec(text);
    return {
      bytes: byte ? [Number.parseInt(byte[1], 16)] : bytesOf(/^ ?<\|.*\|>$/.test(text) ? "" : text),
      probability: toProbability(valueAt(scoreKey, place), "log"),
      start,
      end: tidySeconds(start + valueAt("durations", place)),
      node: { place },
      write(confidence: number): void {
        if (listAt(node, scoreKey).length === 0) node[scoreKey] = texts.map(() => null);
        listAt(node, scoreKey)[place] = spellConfidence(confidence, "log");
      },
    };
  });
  const entries = wordsOfTokens(tokens);
  return {
    node,
    entries,
    texts: textFields(node, "text"),
    afterCut(isKept: (entry: Entry) => boolean): void {
      const gone = new Set(entries.flatMap((entry) => (isKept(entry) ? [] : entry.nodes)));
      for (const key of ["tokens", ...PARALLEL]) {
        if (hasList(node, key)) node[key] = listAt(node, key).filter((_, place) => !gone.has(tokens[place].node));
      }
    },
  };
}

/** A streaming result is sent again as its segment grows. Each file's result is also segment 0, and is not final. */
function isSuperseded(result: Node, next: Node = {}): boolean {
  const opensAlike = (key: string): boolean => listAt(result, key)[0] === listAt(next, key)[0];
  const grows = listAt(result, "tokens").length === 0 || opensAlike("tokens") || opensAlike("timestamps");
  return result.is_final === false && labelAt(next, "segment") === labelAt(result, "segment") && grows;
}

export const sherpaOnnx: Layout = {
  name: "sherpa-onnx",
  summary: "sherpa-onnx results, offline or streaming",
  vendor: "sherpa-onnx",
  hint: "use a transducer model with a sherpa-onnx that writes ys_probs or ys_log_probs",
  matches: (node) => hasList(node, "tokens") && hasList(node, "timestamps", "ys_probs", "ys_log_probs"),
  isUtterance: (node) => "segment" in node,
  read: (parts) => ({
    passages: parts.filter((part, place) => !isSuperseded(part, parts[place + 1])).map(resultPassage),
    language: labelAt(parts[0], "lang")?.replace(/^<\||\|>$/g, ""),
  }),
};
