import { lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";

/**
 * For `npm install -g git+…`, npm first installs inside a temporary clone, and that inner install inherits `--global`
 * (npm/cli 4148). It makes the global package a link to the clone, which npm then deletes. This puts a real folder in
 * the link's place, and tells whether it did. npm prepares once more when it packs, so the build can wait until then.
 */
export function mendGlobalLink(name, root) {
  const { env, platform } = process;
  if (!env._PACOTE_NO_PREPARE_ || env.npm_config_global !== "true" || !env.npm_config_global_prefix) return false;
  const installed = join(env.npm_config_global_prefix, platform === "win32" ? "" : "lib", "node_modules", name);
  const isLink = lstatSync(installed, { throwIfNoEntry: false })?.isSymbolicLink();
  if (!isLink || realpathSync(installed) !== realpathSync(root)) return false;
  unlinkSync(installed);
  mkdirSync(installed);
  return true;
}
