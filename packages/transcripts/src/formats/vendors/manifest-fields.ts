import { inputError, type ReadOptions } from "@sureword/core";
import { fieldFlag, quoted } from "../guards.js";
import type { Entry, TextField } from "../json/layout.js";
import { childAt, isText, type Node, textAt } from "../json/values.js";
import { entriesOfText } from "../json/word-lists.js";

/** Lhotse keeps users' own fields under `custom`. A dotted name reaches into any object. */
function locate(node: Node, field: string): TextField | undefined {
  const path = field.split(".");
  const places: TextField[] = [
    [node, field],
    [childAt(node, "custom"), field],
    [path.slice(0, -1).reduce(childAt, node), path[path.length - 1]],
  ];
  return places.find(([holder, key]) => Object.hasOwn(holder, key));
}

export interface ManifestText {
  readonly field: TextField;
  /** Whether this is the text that the line's word times and confidences are about. */
  readonly isRecognised: boolean;
  readonly reference?: string;
}

/** `text` is the reference beside a `pred_text`. Alone it may as well be a recogniser's, and plays the role it is given. */
export function manifestText(node: Node, { role, field: named }: ReadOptions): ManifestText {
  const predicted = locate(node, "pred_text");
  const name = named ?? (role === "hypothesis" && predicted ? "pred_text" : "text");
  const field = locate(node, name);
  if (!field) {
    const others = Object.keys(node).filter((key) => isText(node[key]));
    throw inputError(`there is no field "${name}"; choose with ${fieldFlag(role)} from ${quoted(others.join(", "))}`);
  }
  const hasReference = role === "hypothesis" && predicted && name !== "text" && isText(node.text);
  return {
    field,
    isRecognised: name === (predicted ? "pred_text" : "text"),
    reference: hasReference ? textAt(node, "text") : undefined,
  };
}

/** The words of a text that the line's `word_confidence` is not about. Theirs go in a list named after the field. */
export function otherEntries([holder, key]: TextField): Entry[] {
  return entriesOfText(holder, key, { listKey: `${key}_word_confidence` });
}
