import { lookUpIn } from "~/domain/messages";
import english from "../locales/en.json" with { type: "json" };

/** Commands word what they share with the storefront from the same messages. */
export const inEnglish = lookUpIn(english, "en");
