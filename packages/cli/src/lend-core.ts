import type { ResolveHook } from "node:module";

/** A module hook that lends the command's own `@sureword/core` to a plugin with none installed, such as a lone file. */
export const resolve: ResolveHook = async (specifier, context, next) => {
  try {
    return await next(specifier, context);
  } catch (thrown) {
    if (specifier !== "@sureword/core") throw thrown;
    return next(new URL("core.mjs", import.meta.url).href, context);
  }
};
