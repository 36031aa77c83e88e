import type { Coordinates } from "./coordinates.js";
import { tableCoordinates } from "./table-coordinates.js";
import { termCoordinates } from "./term-coordinates.js";

/** The coordinates for an order that `checkOrder` has passed. */
export function coordinatesFor(size: number, order: number): Coordinates {
  return order === size ? tableCoordinates(size) : termCoordinates(size, order);
}
