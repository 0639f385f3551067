import { request as forward } from "node:http";
import { setTimeout } from "node:timers/promises";
import { serveOnLoopback } from "../support/loopback";

/** A way to the site that can really be cut. Playwright's offline switch need not reach a service worker. */
export async function startSignal(site: string) {
  const signal = {
    strength: "good" as "good" | "none" | "hanging" | "slow" | "bad gateway",
    /** As after a release: the worker's bytes differ, and the old scripts have gone. */
    isReleased: false,
    /** As after `/demo` was deleted, which the storefront would take a minute to learn. */
    isDemoGone: false,
    requests: [] as { method: string; path: string; cookie?: string; kind?: string }[],
  };
  const proxy = await serveOnLoopback(async (request, response) => {
    const { method, url: path, headers } = request;
    signal.requests.push({ method, path, cookie: headers.cookie, kind: headers["sec-fetch-dest"] });
    if (signal.strength === "none") return request.socket.destroy();
    if (signal.strength === "hanging") return;
    if (signal.strength === "bad gateway") return response.writeHead(502).end("Bad gateway");
    const isPage = headers["sec-fetch-mode"] === "navigate";
    // Longer than the worker waits at first. A coupon's link only redirects.
    if (signal.strength === "slow" && isPage && !path.includes("coupon=")) await setTimeout(4500);
    if (signal.isReleased && path.startsWith("/assets/")) return response.writeHead(404).end();
    if (signal.isReleased && path === "/service-worker.js")
      return fetch(site + path).then(async (built) => {
        const code = (await built.text()).replace(/^\/\/ Release \w+/, "self.isNew = true;");
        response.writeHead(200, { "Content-Type": "text/javascript" }).end(code);
      });
    const asked = signal.isDemoGone ? path.replace(/^\/demo/, "/gone") : path;
    const onward = forward(site + asked, { method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    request.pipe(onward.on("error", () => response.destroy()));
  });
  return Object.assign(signal, proxy);
}
