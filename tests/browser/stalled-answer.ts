import type { Page } from "@playwright/test";
import { serveOnLoopback } from "../support/loopback";

export const PARTS = {
  "its headers": () => "",
  "half of its data": (body: string) => body.slice(0, body.length / 2),
  "all of its data": (body: string) => body,
};

/** The next data answer begins and does not end, as on a slow line. Playwright's own answers come whole. */
export async function stallNextAnswer(page: Page, sent: (body: string) => string) {
  let begun = "";
  let onClose = () => {};
  const calledOff = new Promise<void>((resolve) => {
    onClose = resolve;
  });
  const server = await serveOnLoopback((_request, response) => {
    response.on("close", onClose);
    response.writeHead(200, { "Content-Type": "text/x-script" }).flushHeaders();
    response.write(begun);
  });
  await page.route(
    "**/*.data*",
    async (route) => {
      begun = sent(await (await route.fetch()).text());
      await route.continue({ url: server.origin });
    },
    { times: 1 },
  );
  const hasBegun = page.waitForResponse(
    (answer) => answer.headers()["content-type"] === "text/x-script",
  );
  return { hasBegun, calledOff, drop: server.stop };
}
