import { type ReactElement, useContext } from "react";
import type { Venue } from "~/domain/venue";
import { Nonce } from "~/ui/nonce";
import allStyles from "../../styles.css?url";

import darkStyles from "../../ui/styles/dark.css?inline";
import cartQueue from "../cart/queue/script?inline-script";
import startScripts from "./start-scripts?inline-script";

// The worker fills it in with the rules that this page uses, and the browser keeps those.
const STYLES = {
  __html: import.meta.env.SSR ? "" : (document.getElementById("styles")?.textContent ?? ""),
};
const DARK_STYLES = { __html: darkStyles };
const EARLY_SCRIPTS = { __html: cartQueue };
const START_SCRIPTS = { __html: startScripts };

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
