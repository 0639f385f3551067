import type { PageReport } from "~/features/offline/protocol";
import { listCopies } from "./copies";
import { answerNavigation, hasSavedMenu, hasSavedVenue } from "./navigation";
import { showPage, showPush } from "./push";
import { dropWithdrawnCopies, saveMenu } from "./saving";

declare const self: ServiceWorkerGlobalScope;

/** Chrome has had static routes since 123. */
interface InstallEvent extends ExtendableEvent {
  addRoutes?(routes: readonly { condition: object; source: "network" }[]): Promise<void>;
}

/** A browser that knows these does not wake the worker for Add, a picture or the desk. */
const LEFT_TO_THE_NETWORK = [
  { requestMethod: "POST" },
  { requestMode: "cors" },
  { requestMode: "no-cors" },
  { urlPattern: "/desk{/*}?" },
];

self.addEventListener("install", (event: InstallEvent) => {
  // No open page depends on this worker's version, so a new release takes over at once.
  void self.skipWaiting();
  const routes = LEFT_TO_THE_NETWORK.map((condition) => ({
    condition,
    source: "network" as const,
  }));
  event.waitUntil(Promise.allSettled([event.addRoutes?.(routes)]));
});

self.addEventListener("activate", (event) => {
  const preload = self.registration.navigationPreload?.enable();
  event.waitUntil(Promise.allSettled([preload, self.clients.claim(), listCopies()]));
});

// Scripts, styles and pictures never change at their addresses, and the browser's own cache keeps them.
self.addEventListener("fetch", (event) => {
  const { mode, method } = event.request;
  if (mode === "navigate" && method === "GET") event.respondWith(answerNavigation(event));
});

self.addEventListener("message", (event) => {
  // With no signal or no room there is no new copy, and the next visit tries again.
  event.waitUntil(Promise.allSettled([act(event.data, event.source as WindowClient)]));
});

self.addEventListener("push", (event) => event.waitUntil(showPush(event.data?.json())));

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showPage(event.notification.data));
});

async function act(report: PageReport, tab: WindowClient): Promise<void> {
  const urlOf = (path: string): URL => new URL(self.origin + path);
  if ("seen" in report) return saveMenu(urlOf(report.seen), report.language, report.darkMode);
  if ("refused" in report) return dropWithdrawnCopies(urlOf(report.refused));
  const isLate = "late" in report;
  const url = urlOf(isLate ? report.late : report.unreachable);
  // With an anchor, a tab that is already at the address would only scroll.
  url.hash = "";
  if (await (isLate ? hasSavedMenu(url) : hasSavedVenue(url))) await tab.navigate(url);
}
