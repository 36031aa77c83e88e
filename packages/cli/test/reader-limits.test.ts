import { spawnSync } from "node:child_process";
import { expect, it } from "vitest";
import { cliPath, tempFolder } from "../../../test/support/cli.js";

const words = "a ".repeat(8_000_000);

it.each([
  ["deep.json", "100 levels", `{"a":${"[".repeat(8_000_000)}`],
  ["long.json", "1000000 words", `{"text":"${words}"}`],
  ["long.srt", "1000000 words", `1\n00:00:01,000 --> 00:00:02,000\n${words}`],
])("refuses %s as past %s, under a memory cap", (name, limit, content) => {
  const { status, stderr } = spawnSync(
    process.execPath,
    ["--max-old-space-size=160", cliPath, "score", "--hyp", name],
    {
      cwd: tempFolder({ [name]: content }),
      encoding: "utf8",
    },
  );
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining(`past the limit of ${limit}`) });
});
