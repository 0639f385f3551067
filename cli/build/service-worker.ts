import { createHash } from "node:crypto";
import { build } from "esbuild";
import type { Plugin } from "vite";

/** Push subscriptions belong to the worker at this address, so it never changes. */
const FILE_NAME = "service-worker.js";

/** Builds `workers/service-worker` into the site's own files, and serves it during hot reload. */
export function serviceWorker(target: string[]): Plugin {
  const bundled = async (): Promise<string> => {
    const options = { bundle: true, minify: true, write: false, format: "iife" } as const;
    const entryPoints = ["workers/service-worker/index.ts"];
    return (await build({ ...options, entryPoints, target })).outputFiles[0]?.text ?? "";
  };
  return {
    name: "sufra:service-worker",
    apply: (_config, { isSsrBuild }) => !isSsrBuild,
    configureServer(server): void {
      server.middlewares.use(`/${FILE_NAME}`, (_request, response, fail) => {
        response.setHeader("Content-Type", "text/javascript");
        bundled().then((code) => response.end(code), fail);
      });
    },
    async generateBundle(_options, files): Promise<void> {
      // A browser replaces a worker only if its bytes differ. The other files are named by their contents.
      const release = createHash("sha256").update(Object.keys(files).sort().join()).digest("hex");
      const source = `// Release ${release.slice(0, 8)}\n${await bundled()}`;
      this.emitFile({ type: "asset", fileName: FILE_NAME, source });
    },
  };
}
