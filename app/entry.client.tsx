import { RemixBrowser } from "@remix-run/react";
import { StrictMode, startTransition } from "react";
import { hydrateRoot } from "react-dom/client";

function reportFailure(error: unknown): void {
  console.error("Error while mounting app:", error);
}

function hydrate(): void {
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
if (styles.hasAttribute("data-loaded")) hydrate();
else styles.addEventListener("load", hydrate);
