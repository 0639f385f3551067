// Inlined in a saved copy, where a picture that the browser does not have cannot be fetched.
import { showPlaceholder } from "~/ui/picture-retry";

addEventListener(
  "error",
  ({ target }) => target instanceof HTMLImageElement && showPlaceholder(target),
  true,
);
