import type { MessageFile } from "~/domain/messages";
import { log } from "~/log/log.server";

// As text, which is parsed the first time that a visitor needs it.
const files = import.meta.glob<string>("../../../locales/*.json", {
  query: "?raw",
  import: "default",
});

/** Nothing, if the file is missing or fails to load; the fallback language then shows. */
export async function loadMessageFile(language: string): Promise<MessageFile | undefined> {
  try {
    return JSON.parse((await files[`../../../locales/${language}.json`]?.()) ?? "");
  } catch (error) {
    log("error", "Failed locale loading", { language }, error);
    return undefined;
  }
}
