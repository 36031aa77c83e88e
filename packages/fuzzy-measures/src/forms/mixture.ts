import { kAdditive } from "./k-additive.js";
import type { KAdditiveCapacity, Naming } from "./types.js";

/**
 * Every normalised 2-additive capacity is a mixture of n² extreme ones (Miranda, Combarro and Gil, 2006). The one at
 * index i n + j integrates to xᵢ when i = j, to min(xᵢ, xⱼ) when i < j, and to max(xᵢ, xⱼ) when i > j.
 */
export function mixTwoAdditive(size: number, shares: Float64Array, naming: Naming): KAdditiveCapacity {
  const singles = Array.from({ length: size }, (_, index) => ({
    members: [index],
    coefficient: shares[index * size + index],
  }));
  const pairs: typeof singles = [];
  for (let left = 0; left < size; left++) {
    for (let right = left + 1; right < size; right++) {
      const ofMaximum = shares[right * size + left];
      singles[left].coefficient += ofMaximum;
      singles[right].coefficient += ofMaximum;
      const coefficient = shares[left * size + right] - ofMaximum;
      if (coefficient !== 0) pairs.push({ members: [left, right], coefficient });
    }
  }
  return kAdditive(size, singles.concat(pairs), naming);
}
