import { resolve } from "node:path";
import { type Plugin as BundlerPlugin, build } from "esbuild";

/** What surrounds every screen. */
export const FRAME = ["app/root.tsx", "app/routes/shell.tsx", "app/routes/screen.tsx"];

interface BrowserCode {
  readonly code: string;
  /** The files that some of the code comes from. */
  readonly sources: readonly string[];
}

const BROWSER_EXPORTS = ["default", "ErrorBoundary", "meta", "handle", "shouldRevalidate"];

/** The menu's sheet is the item's page, and comes with that page's script and messages. */
const leaveOutSheet: BundlerPlugin = {
  name: "leave-out-sheet",
  setup: (bundler) =>
    bundler.onResolve({ filter: /\/item-details$/ }, ({ kind }) =>
      kind === "dynamic-import" ? { external: true } : undefined,
    ),
};

/**
 * The routes' components with all that they use, and without their loaders and actions. Packages are
 * left out unless asked for, since reading the icons' 1,800 files takes a second each time.
 */
export async function browserCodeOf(
  routes: readonly string[],
  packages: "bundle" | "external" = "external",
): Promise<BrowserCode> {
  const contents = routes
    .map(
      (file, index) =>
        `import * as route${index} from "./${file}"; keep(${BROWSER_EXPORTS.map((name) => `route${index}.${name}`)});`,
    )
    .join("");
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: "." },
    bundle: true,
    packages,
    write: false,
    metafile: true,
    format: "esm",
    mainFields: ["module", "main"],
    external: [
      "*.server",
      "*?inline",
      "*?inline-script",
      "*?url",
      "@remix-run/*",
      "react",
      "react-dom",
      "react-leaflet",
      "leaflet",
    ],
    plugins: [leaveOutSheet],
    logLevel: "error",
  });
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.entries(output.inputs));
  return {
    code: outputFiles[0]?.text ?? "",
    sources: inputs.flatMap(([source, { bytesInOutput }]) =>
      bytesInOutput > 0 && source !== "<stdin>" ? resolve(source) : [],
    ),
  };
}
