import { createContext } from "react";

/** What lets the document's inline scripts run. The browser has no use for it. */
export const Nonce = createContext<string | undefined>(undefined);
