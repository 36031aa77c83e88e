import type { Aggregator } from "@sureword/core";

export const choquisticAggregators: readonly Aggregator[] = [];
