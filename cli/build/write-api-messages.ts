import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { LANGUAGES } from "~/domain/language";
import type { MessageFile } from "~/domain/messages";
import { API_SECTIONS } from "../../workers/api/messages/sections";

// Writes the part of each language that is bundled into the API.
const FOLDER = "build/api-messages";

mkdirSync(FOLDER, { recursive: true });
for (const language of LANGUAGES) {
  const file: MessageFile = JSON.parse(readFileSync(`locales/${language}.json`, "utf8"));
  const sections = Object.fromEntries(API_SECTIONS.map((name) => [name, file[name]]));
  writeFileSync(`${FOLDER}/${language}.json`, JSON.stringify(sections));
}
