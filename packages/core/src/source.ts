import type { Source } from "./format.js";

// Every runtime has these, but neither Node's types nor the DOM's are loaded in a library package.
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

const decoder = new TextDecoder();

export function decodeText(bytes: Uint8Array): string {
  return decoder.decode(bytes);
}

export function encodeText(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

export function makeSource(name: string, content: Uint8Array | string, firstLine = 1): Source {
  const bytes = typeof content === "string" ? encodeText(content) : content;
  let text: string | undefined;
  return {
    name,
    bytes,
    firstLine,
    get text(): string {
      text ??= decodeText(bytes);
      return text;
    },
  };
}
