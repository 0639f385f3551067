import { Buffer } from "node:buffer";
import allStyles from "~/styles.css?inline";
import { styleCutter } from "./used-styles";

const STYLES_TAG = '<style id="styles">';
const REMIX_SCRIPTS =
  /(?:<link rel="modulepreload"[^>]*>)+|<script[^>]* type="module"[^<]*<\/script>/g;

// Vite's own server does not minify.
const stylesFor = import.meta.env.DEV ? (): string => allStyles : styleCutter(allStyles);

/**
 * Two things that React cannot do, since it writes the head before it knows the body: the page gets the
 * styles of its own classes, and Remix's scripts wait in templates until `start-scripts.ts` lets them out.
 */
export async function* tailored(bursts: AsyncGenerator<Uint8Array>): AsyncGenerator<Uint8Array> {
  const { value: shell, done } = await bursts.next();
  if (done) return;
  // One character a byte, so that a place in the text is a place in the bytes.
  const html = Buffer.from(shell.buffer, shell.byteOffset, shell.length).toString("latin1");
  const stylesAt = html.indexOf(STYLES_TAG) + STYLES_TAG.length;
  const scriptsAt = html.lastIndexOf("</main>");
  if (stylesAt < STYLES_TAG.length) yield shell;
  else {
    const tailAt = Math.max(stylesAt, scriptsAt);
    yield Buffer.concat([
      shell.subarray(0, stylesAt),
      Buffer.from(stylesFor(html)),
      shell.subarray(stylesAt, tailAt),
      Buffer.from(
        html.slice(tailAt).replace(REMIX_SCRIPTS, "<template data-scripts>$&</template>"),
        "latin1",
      ),
    ]);
  }
  yield* bursts;
}
