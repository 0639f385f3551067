import { type ReactElement, useContext } from "react";
import type { Venue } from "~/domain/venue";
import { Nonce } from "~/ui/nonce";
import allStyles from "../../styles.css?url";

import darkStyles from "../../ui/styles/dark.css?inline";
import cartQueue from "../cart/queue/script?inline-script";
import startScripts from "./start-scripts?inline-script";

// The browser reads these back from the page, so that the bundle does not carry a second copy.
const IS_BUNDLED = import.meta.env.SSR || import.meta.env.DEV;
const fromPage = (id: string): string => document.getElementById(id)?.textContent ?? "";

// The worker fills it in, with the rules that this page uses.
const STYLES = { __html: import.meta.env.SSR ? "" : fromPage("styles") };
const DARK_STYLES = { __html: IS_BUNDLED ? darkStyles : fromPage("dark-styles") };
const EARLY_SCRIPTS = { __html: IS_BUNDLED ? cartQueue : fromPage("early-scripts") };
const START_SCRIPTS = { __html: IS_BUNDLED ? startScripts : fromPage("start-scripts") };

const DARK_WHEN = { auto: "screen and (prefers-color-scheme: dark)", on: "screen", off: "not all" };

/** All that the first paint needs, with no request of its own. The whole stylesheet comes with the scripts. */
export function InlineStyles({ darkMode }: { darkMode: Venue["darkMode"] }): ReactElement {
  return (
    <>
      <style id="styles" dangerouslySetInnerHTML={STYLES} />
      <link
        id="all-styles"
        rel="stylesheet"
        data-href={allStyles}
        href={import.meta.env.SSR ? undefined : allStyles}
        suppressHydrationWarning
      />
      <style id="dark-styles" media={DARK_WHEN[darkMode]} dangerouslySetInnerHTML={DARK_STYLES} />
    </>
  );
}

/** What the first tap needs. */
export function EarlyScripts(): ReactElement {
  return (
    <script nonce={useContext(Nonce)} id="early-scripts" dangerouslySetInnerHTML={EARLY_SCRIPTS} />
  );
}

export function StartScripts(): ReactElement {
  return (
    <script nonce={useContext(Nonce)} id="start-scripts" dangerouslySetInnerHTML={START_SCRIPTS} />
  );
}
