/** Each word gets the value of the word `by` places later, or `edge` where there is none or its value is missing. */
export function shifted(values: Float64Array, by: number, edge: number): Float64Array {
  const result = new Float64Array(values.length);
  for (let word = 0; word < values.length; word++) {
    const other = word + by;
    result[word] = other >= 0 && other < values.length && !Number.isNaN(values[other]) ? values[other] : edge;
  }
  return result;
}

/** The mean of the known values within `reach` words on either side, the word's own among them. */
export function windowMean(values: Float64Array, reach: number): Float64Array {
  const { length } = values;
  const result = new Float64Array(length);
  let sum = 0;
  let count = 0;
  for (let word = -Math.min(reach, length), entering = 0; word < length; word++) {
    if (entering < length) {
      const value = values[entering++];
      if (Number.isFinite(value)) {
        sum += value;
        count++;
      }
    }
    if (word > reach && Number.isFinite(values[word - reach - 1])) {
      sum -= values[word - reach - 1];
      count--;
    }
    // Rounding takes off what a running sum gathers, which could lift a mean of ones above 1.
    if (word >= 0) result[word] = count > 0 ? Math.fround(sum / count) : Number.NaN;
  }
  return result;
}

/** The least of the known values within `reach` words on either side, the word's own among them. */
export function windowLowest(values: Float64Array, reach: number): Float64Array {
  const result = new Float64Array(values.length);
  for (let word = 0; word < values.length; word++) {
    const last = Math.min(values.length - 1, word + reach);
    let lowest = Infinity;
    for (let other = Math.max(0, word - reach); other <= last; other++)
      if (values[other] < lowest) lowest = values[other];
    result[word] = lowest === Infinity ? Number.NaN : lowest;
  }
  return result;
}
