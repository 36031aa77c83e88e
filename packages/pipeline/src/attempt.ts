import { type Failure, failureError, toFailure } from "@sureword/core";
import { type Either, isLeft, tryCatch } from "fp-ts/lib/Either.js";

export type Outcome<Result> = Either<Failure, Result>;

/** Inside the package, failures are thrown. This turns one into a value at the edge. */
export function attempt<Result>(work: () => Result): Outcome<Result> {
  return tryCatch(work, toFailure);
}

/** For callers who would rather catch. */
export function orThrow<Result>(outcome: Outcome<Result>): Result {
  if (isLeft(outcome)) throw failureError(outcome.left);
  return outcome.right;
}
