// Remembers which sources were last built, since asking pnpm and turbo costs seconds on every start.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const NOT_SOURCES = new Set(["node_modules", "dist", "test", "demo", ".turbo"]);
const stampPath = (root) => join(root, "node_modules", ".sureword-build");

function sourcesIn(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !NOT_SOURCES.has(entry.name))
    .flatMap((entry) => (entry.isDirectory() ? sourcesIn(join(folder, entry.name)) : [join(folder, entry.name)]));
}

function fingerprint(root) {
  const hash = createHash("sha1");
  const files = [join(root, "pnpm-lock.yaml"), join(root, "tsconfig.base.json"), ...sourcesIn(join(root, "packages"))];
  for (const file of files) hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}

export function isBuilt(root) {
  const needed = [stampPath(root), join(root, "packages/cli/dist/sureword.js")];
  return needed.every(existsSync) && readFileSync(stampPath(root), "utf8") === fingerprint(root);
}

export function markBuilt(root) {
  writeFileSync(stampPath(root), fingerprint(root));
}
