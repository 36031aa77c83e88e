/** What `JSON.stringify` keeps whole. Declare a state with `type`, since an `interface` does not satisfy this. */
export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json | undefined };
