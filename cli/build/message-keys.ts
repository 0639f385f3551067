import { readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import type { Plugin } from "vite";
import { withoutPluralForm } from "../../app/domain/messages";
import { browserCodeOf, FRAME } from "./browser-code";

const ROOT = "app/root.tsx";
const SCREEN = /^app\/routes\/[\w-]+\.tsx$/;

const ENGLISH = "locales/en.json";

/** Gives each route module a `messageKeys` export, so that a page is sent no message that it cannot show. */
export function messageKeys(): Plugin {
  return {
    name: "sufra:message-keys",
    async transform(code, id, options): Promise<string | undefined> {
      const file = relative(".", id).replaceAll("\\", "/");
      if (!options?.ssr || !(file === ROOT || SCREEN.test(file))) return undefined;
      const [frame, own] = await Promise.all([browserCodeOf(FRAME), browserCodeOf([file])]);
      for (const source of [ENGLISH, ...frame.sources, ...own.sources])
        this.addWatchFile(resolve(source));
      // The root route carries the frame's, so that an error has them too.
      const framing = keysNamedIn(frame.code);
      const keys =
        file === ROOT ? framing : keysNamedIn(own.code).filter((key) => !framing.includes(key));
      return `${code}\nexport const messageKeys = ${JSON.stringify(keys)};`;
    },
  };
}

/** A key that is put together at run time stands for all that it could be. */
function keysNamedIn(code: string): string[] {
  const english: Record<string, object> = JSON.parse(readFileSync(ENGLISH, "utf8"));
  const keys = Object.entries(english).flatMap(([section, texts]) =>
    Object.keys(texts).map((name) => `${section}.${withoutPluralForm(name)}`),
  );
  const patterns = [...code.matchAll(/["`]([a-z]+\.(?:\w|\$\{[^}]*\})+)["`]/g)].map(
    ([, name = ""]) => new RegExp(`^${name.replace(/\$\{[^}]*\}/g, "\\w+")}$`),
  );
  return [...new Set(keys)].filter((key) => patterns.some((pattern) => pattern.test(key)));
}
