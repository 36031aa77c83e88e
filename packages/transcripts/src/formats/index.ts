import type { Format } from "@sureword/core";

export const formats: readonly Format[] = [];
