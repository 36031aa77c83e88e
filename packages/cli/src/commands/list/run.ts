import { usageError } from "@sureword/core";
import type { InputOptions } from "../../options.js";

export async function run(_options: InputOptions): Promise<void> {
  throw usageError("list is not built yet");
}
