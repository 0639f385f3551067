import { fromHtml } from "hast-util-from-html";
import { type Schema, sanitize } from "hast-util-sanitize";
import { toHtml } from "hast-util-to-html";
import { tidyText } from "~/domain/text";

/** No picture, frame, style, class or id: the text cannot load anything or restyle the page. */
const ALLOWED: Schema = {
  tagNames:
    "p div br hr strong b em i u s a ul ol li blockquote h3 h4 table thead tbody tr th td".split(
      " ",
    ),
  attributes: { a: ["href"], "*": [["dir", "ltr", "rtl", "auto"]] },
  required: { a: { rel: "nofollow noreferrer" } },
  protocols: { href: ["http", "https", "mailto", "tel"] },
  strip: [
    "script",
    "style",
    "title",
    "template",
    "svg",
    "math",
    "iframe",
    "object",
    "noscript",
    "textarea",
    "select",
  ],
};

/** An owner's HTML, or plain text with blank lines between its paragraphs, as HTML that is safe to show. */
export function sanitised(source: string): string {
  if (!/<\/[a-z]|<(p|br|hr|li|img)\b/i.test(source)) return paragraphs(source);
  // The page's own headings take the first two levels.
  const html = source.replace(
    /<(\/?)h([1-6])\b/gi,
    (_, end, level) => `<${end}h${Number(level) > 3 ? 4 : 3}`,
  );
  try {
    return toHtml(sanitize(fromHtml(html, { fragment: true }), ALLOWED));
  } catch {
    // It is nested too deeply to walk.
    return paragraphs(source);
  }
}

function paragraphs(text: string): string {
  const escaped = toHtml({ type: "text", value: tidyText(text) });
  return escaped && `<p>${escaped.replace(/\n\s*\n/g, "</p><p>").replaceAll("\n", "<br>")}</p>`;
}
