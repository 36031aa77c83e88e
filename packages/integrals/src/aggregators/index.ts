import type { Aggregator } from "@sureword/core";

export const capacityAggregators: readonly Aggregator[] = [];
