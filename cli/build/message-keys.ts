import { readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { build } from "esbuild";
import type { Plugin } from "vite";
import { withoutPluralForm } from "../../app/domain/messages";

const ROOT = "app/root.tsx";
const SCREEN = /^app\/routes\/[\w-]+\.tsx$/;
/** What surrounds every screen. The root route carries its messages, so that an error has them too. */
const FRAME = [ROOT, "app/routes/shell.tsx", "app/routes/screen.tsx"];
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
      const framing = keysNamedIn(frame.code);
      const keys =
        file === ROOT ? framing : keysNamedIn(own.code).filter((key) => !framing.includes(key));
      return `${code}\nexport const messageKeys = ${JSON.stringify(keys)};`;
    },
  };
}

/** The routes' components with all that they use, and without their loaders and actions. */
async function browserCodeOf(
  routes: readonly string[],
): Promise<{ code: string; sources: string[] }> {
  const contents = routes
    .map(
      (file, index) =>
        `import * as route${index} from "./${file}"; keep(route${index}.default, route${index}.ErrorBoundary);`,
    )
    .join("");
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: "." },
    bundle: true,
    write: false,
    metafile: true,
    format: "esm",
    packages: "external",
    external: ["*.server", "*?inline", "*?inline-script"],
    logLevel: "error",
  });
  return {
    code: outputFiles[0]?.text ?? "",
    sources: Object.keys(metafile.inputs).filter((source) => source.startsWith("app/")),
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
