import type { PageAssets } from "#assets";

/** Markup that is safe to insert. Anything else that goes into a template is escaped. */
export interface Html {
  readonly markup: string;
}

export type Content = Html | string | number | false | undefined | readonly Content[];

function toMarkup(content: Content): string {
  if (content === undefined || content === false) return "";
  if (typeof content !== "object") return String(content).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return "markup" in content ? content.markup : content.map(toMarkup).join("");
}

export function html(parts: TemplateStringsArray, ...contents: Content[]): Html {
  return { markup: parts.map((part, index) => part + toMarkup(contents[index])).join("") };
}

/** Data for the page's script. With no "<" in it, no word can end its element. */
export function dataElement(data: unknown): Html {
  const markup = JSON.stringify(data).replaceAll("<", "\\u003c");
  return html`<script type="application/json" id="data">${{ markup }}</script>`;
}

/** A whole page. Its policy runs one script, plays local audio, and allows no request to anywhere. */
export function htmlDocument(
  title: string,
  body: Html,
  assets: Pick<PageAssets, "style"> & Partial<PageAssets>,
): string {
  const { style, script, scriptHash } = assets;
  const policy = [
    "default-src 'none'",
    "style-src 'unsafe-inline'",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
    ...(script ? [`script-src 'sha256-${scriptHash}'`, "media-src 'self' file: blob: data:"] : []),
  ];
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${{ markup: policy.join("; ") }}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>${{ markup: style }}</style>
</head>
<body>
${body}
${script && html`<script>${{ markup: script }}</script>`}
</body>
</html>
`.markup;
}
