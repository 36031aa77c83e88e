// The types of the module that bundle.mjs writes.
export interface PageAssets {
  readonly script: string;
  /** Base64 of the script's SHA-256, by which the page's security policy allows it and no other. */
  readonly scriptHash: string;
  readonly style: string;
}

declare const assets: { readonly review: PageAssets; readonly report: PageAssets };
export default assets;
