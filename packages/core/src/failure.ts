/** Every way in which the product can fail, as one tagged union. */
export type Failure =
  | { readonly kind: "input"; readonly message: string; readonly file?: string; readonly line?: number }
  | { readonly kind: "usage"; readonly message: string }
  | { readonly kind: "plugin"; readonly message: string; readonly plugin: string }
  | { readonly kind: "unexpected"; readonly message: string };

export type FailureError = Error & { readonly failure: Failure };

export function describeFailure(failure: Failure): string {
  if (failure.kind === "plugin") return `${failure.plugin}: ${failure.message}`;
  if (failure.kind !== "input" || failure.file === undefined) return failure.message;
  return `${failure.file}${failure.line === undefined ? "" : `:${failure.line}`}: ${failure.message}`;
}

export function failureError(failure: Failure): FailureError {
  return Object.assign(new Error(describeFailure(failure)), { failure });
}

/** Something is wrong with the user's data. Say what was expected, what came, and what to do. */
export function inputError(message: string, file?: string, line?: number): FailureError {
  return failureError({ kind: "input", message, file, line });
}

/** Something is wrong with the way the product was called. */
export function usageError(message: string): FailureError {
  return failureError({ kind: "usage", message });
}

/** Goes by shape and not by class, since a plugin may bring its own copy of this package. */
export function toFailure(thrown: unknown): Failure {
  const { failure, message } = Object(thrown) as Partial<FailureError>;
  return failure ?? { kind: "unexpected", message: message ?? String(thrown) };
}

/** Runs a plugin's code, and puts its name on any error that does not already explain itself. */
export function blame<Result>(plugin: string, work: () => Result): Result {
  try {
    return work();
  } catch (thrown) {
    const failure = toFailure(thrown);
    throw failureError(failure.kind === "unexpected" ? { kind: "plugin", plugin, message: failure.message } : failure);
  }
}
