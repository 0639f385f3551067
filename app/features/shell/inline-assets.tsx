import { type ReactElement, useContext } from "react";
import type { Venue } from "~/domain/venue";
import { DarkStyles } from "~/ui/dark-styles";
import { Nonce } from "~/ui/nonce";
import allStyles from "../../styles.css?url";

import cartQueue from "../cart/queue/script?inline-script";
import startScripts from "./start-scripts?inline-script";

// The worker fills it in with the rules that this page uses, and the browser keeps those.
const STYLES = {
  __html: import.meta.env.SSR ? "" : (document.getElementById("styles")?.textContent ?? ""),
};
const EARLY_SCRIPTS = { __html: cartQueue };
const START_SCRIPTS = { __html: startScripts };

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
      <DarkStyles darkMode={darkMode} />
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
