import { resolve } from "node:path";
import { browserCodeOf, FRAME } from "./browser-code";

const FRAMEWORK =
  /node_modules\/(@remix-run|react(-dom|-router|-router-dom)?|scheduler|turbo-stream)\//;
const SHARED = /lucide-react\/dist\/esm\/icons\/(?!index)|\/app\/(ui|features\/forms)\/[^?]*$/;

/**
 * Rollup would make dozens of small files, and each costs a slow phone a round trip. What the menu needs
 * is one file, with nothing else in it, and the other screens' shared parts are another.
 */
export async function chunkNamer(): Promise<(id: string) => string | undefined> {
  const { sources } = await browserCodeOf([...FRAME, "app/routes/menu.tsx"], "bundle");
  const ofMenu = new Set(sources);
  return (id) => {
    if (FRAMEWORK.test(id)) return "framework";
    if (/\/app\/(root|routes\/)/.test(id)) return undefined;
    if (ofMenu.has(resolve(id))) return "shell";
    return SHARED.test(id) ? "controls" : undefined;
  };
}
