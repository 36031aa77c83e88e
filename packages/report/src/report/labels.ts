import type * as core from "@sureword/core";

// This package takes only types from core, and these make the compiler check the two values against core's.
export const WRONG: typeof core.WRONG = 0;
export const UNJUDGED: typeof core.UNJUDGED = 2;
