import { RemixBrowser } from "@remix-run/react";
import { StrictMode, startTransition } from "react";
import { hydrateRoot } from "react-dom/client";
import { supportOlderBrowsers } from "~/features/shell/older-browsers";

function reportFailure(error: unknown): void {
  console.error("Error while mounting app:", error);
}

/** Remix aborts a data request when the customer's next step overtakes it, which is no fault. */
function ignoreAbort(event: PromiseRejectionEvent): void {
  if (event.reason instanceof DOMException && event.reason.name === "AbortError")
    event.preventDefault();
}

/**
 * Remix's first render only throws the promise of the page's data. If a tap made React try that
 * render at once, React would give up for good, so it is tried here, before React listens.
 */
async function dataDecoded(): Promise<void> {
  try {
    RemixBrowser({});
  } catch (decoding) {
    await decoding;
  }
}

async function hydrate(): Promise<void> {
  supportOlderBrowsers();
  addEventListener("unhandledrejection", ignoreAbort);
  await dataDecoded();
  startTransition(() => {
    try {
      const app = (
        <StrictMode>
          <RemixBrowser />
        </StrictMode>
      );
      hydrateRoot(document, app, { onRecoverableError: reportFailure });
    } catch (error) {
      reportFailure(error);
    }
  });
}

// A page has only its own styles inline. Without the others it stays a page of plain links and forms.
const styles = document.getElementById("all-styles") as HTMLLinkElement;
if (styles.hasAttribute("data-loaded")) void hydrate();
else styles.addEventListener("load", hydrate);
