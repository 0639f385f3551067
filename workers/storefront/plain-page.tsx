import { renderToStaticMarkup } from "react-dom/server.browser";
import { directionOf, type Language } from "~/domain/language";
import type { MessageKey } from "~/domain/messages";
import { translatorFor } from "~/edge/language/translator.server";
import { PLAIN_POLICY } from "./security-headers";

const STYLE =
  "html{color-scheme:light dark;font:1.0625rem/1.5 system-ui,sans-serif}main{max-width:30rem;margin:20vh auto;padding:0 1.5rem}";

/** For a request that is turned away before it reaches a screen. */
export async function plainPage(
  status: number,
  reason: MessageKey,
  language: Language,
  limit?: number,
): Promise<Response> {
  const { t } = await translatorFor(language);
  const html = renderToStaticMarkup(
    <html lang={language} dir={directionOf(language)}>
      <head>
        <meta name="viewport" content="width=device-width,initial-scale=1" />
        <title>{`${t("common.sufra")} | ${status}`}</title>
        <style>{STYLE}</style>
      </head>
      <body>
        <main>
          <h1>{t("common.serverErrorTitle")}</h1>
          <p>{t(reason, { limit })}</p>
        </main>
      </body>
    </html>,
  );
  return new Response(`<!DOCTYPE html>${html}`, {
    status,
    headers: {
      "Content-Security-Policy": PLAIN_POLICY,
      "Content-Type": "text/html; charset=utf-8",
      "Cache-Control": "private, no-store",
    },
  });
}
