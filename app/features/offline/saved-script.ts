// Inlined in a saved copy.
import { showPlaceholder } from "~/ui/picture-retry";
import { resumeInterruptedStep } from "../page/tab-notes";

// A picture that the browser does not have cannot be fetched.
addEventListener(
  "error",
  ({ target }) => target instanceof HTMLImageElement && showPlaceholder(target),
  true,
);

// A copy belongs to no build. Before it has loaded, the step would take its place in the history.
addEventListener("load", () => setTimeout(() => resumeInterruptedStep("saved")));
