import type { TrackedEvent, Tracker } from "~/domain/tracking";
import { readFromTab, storeInTab } from "~/ui/tab-storage";
import { PIXELS, type Pixel } from "./pixels";

const REPORTED = "sufra-reported-1";
const REMEMBERED = 50;

let started: Promise<Pixel[]> | undefined;
let lastPath = "";
let reported = readFromTab<string[]>(REPORTED) ?? [];

function isNew({ id }: TrackedEvent): boolean {
  if (reported.includes(id)) return false;
  reported = [...reported, id];
  storeInTab(REPORTED, reported.slice(-REMEMBERED));
  return true;
}

/** No tracker competes with the page's own pictures. */
function pageLoaded(): Promise<unknown> {
  return new Promise((resolve) =>
    document.readyState === "complete" ? resolve(true) : addEventListener("load", resolve),
  );
}

/** Starts the trackers the first time. A page or a step that has been reported is not reported again. */
export async function report(
  trackers: readonly Tracker[],
  path: string,
  events: readonly (TrackedEvent | undefined)[],
): Promise<void> {
  started ??= pageLoaded().then(() => trackers.flatMap(({ kind, id }) => PIXELS[kind]?.(id) ?? []));
  const pixels = await started;
  if (path !== lastPath) for (const pixel of pixels) pixel.page?.();
  lastPath = path;
  for (const event of events) {
    if (event && isNew(event)) for (const pixel of pixels) pixel.step(event);
  }
}
