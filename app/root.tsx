import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import {
  Meta,
  Outlet,
  Scripts,
  ScrollRestoration,
  useLoaderData,
  useMatches,
} from "@remix-run/react";
import { type ReactElement, useContext, useEffect, useMemo } from "react";
import { directionOf, type Language } from "~/domain/language";
import type { WithMessages } from "~/domain/messages";
import { useSavedMenus } from "~/features/offline/use-saved-menus";
import { usePageFocus } from "~/features/page/use-page-focus";
import { useLatestShell } from "~/features/page/use-shell";
import { InlineStyles, StartScripts } from "~/features/shell/inline-assets";
import { loadShell, type Shell } from "~/features/shell/shell.server";
import { isDeskPath } from "~/kit/paths";
import { MessagesProvider } from "~/ui/messages";
import { Nonce } from "~/ui/nonce";
import { retryPictures } from "~/ui/picture-retry";

export async function loader(
  args: LoaderFunctionArgs,
): Promise<{ language: Language; shell: Shell | undefined }> {
  const { language, isPlatformHost, pageUrl } = args.context;
  // The desk's routes have no shell. On a venue's domain they are wrong addresses, shown in its frame.
  const isStrayDesk = !isPlatformHost && isDeskPath(pageUrl.pathname);
  return { language, shell: isStrayDesk ? await loadShell(args) : undefined };
}

/** Choosing another language loads a whole new document. */
export function shouldRevalidate(): boolean {
  return false;
}

// There is no <Links>: its script preloads in the head would double the time to first paint.
export default function Document(): ReactElement {
  const { language } = useLoaderData<typeof loader>();
  const matches = useMatches();
  const parts = useMemo(
    () => matches.map(({ data }) => (data as WithMessages | null)?.messages),
    [matches],
  );
  const shell = useLatestShell();
  const nonce = useContext(Nonce);
  const venue = shell?.venue;
  usePageFocus();
  useSavedMenus(language);
  useEffect(retryPictures, []);
  return (
    <html lang={language} dir={directionOf(language)} style={shell?.theme} suppressHydrationWarning>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width,initial-scale=1,viewport-fit=cover" />
        <Meta />
        <link rel="icon" href={venue?.icons.favicon ?? "/favicon.svg"} />
        {venue && <link rel="apple-touch-icon" href={venue.icons.apple} />}
        {/* Without its cookie, the manifest would not be in the language that was chosen. */}
        {venue && <link rel="manifest" href={venue.paths.manifest} crossOrigin="use-credentials" />}
        <InlineStyles darkMode={shell?.darkMode ?? "auto"} />
      </head>
      <body>
        <MessagesProvider language={language} parts={parts}>
          <Outlet context={venue} />
        </MessagesProvider>
        <ScrollRestoration nonce={nonce} />
        <Scripts nonce={nonce} />
        <StartScripts />
      </body>
    </html>
  );
}
