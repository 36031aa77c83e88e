import { join } from "node:path";

export const root = join(import.meta.dirname, "..", "..");

/** A path in the folder of corpora and reference results, which lies beside the checkout. */
export function sharedPath(...parts: string[]): string {
  return join(root, "..", "shared", ...parts);
}

/** A Python that has the peers: jiwer, numpy, scipy, quadprog and scikit-learn. */
export const python = process.env.SUREWORD_PYTHON ?? "python3";
