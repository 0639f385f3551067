import { expect, inject, test } from "vitest";
import { scriptBytes } from "../support/script-bytes";
import { Visitor } from "../support/visitor";

const { origin } = inject("server");
const MENU = "/demo-large/car_pickup";

test("the menu's scripts are at most 110 kB gzipped", async () => {
  expect(await scriptBytes(origin, MENU)).toBeLessThanOrEqual(110_000);
});

test("the menu's HTML, with its CSS, is at most 27 kB gzipped", async () => {
  const { bytes, headers } = await new Visitor(origin).send(MENU);
  expect(headers["content-encoding"]).toBe("gzip");
  expect(bytes.length).toBeLessThanOrEqual(27_000);
});

test("nothing but the document is needed for the first paint", async () => {
  const { dom, html } = await new Visitor(origin).send(MENU);
  const live = html.replace(/<template data-scripts>.*?<\/template>/gs, "");
  expect(live).not.toMatch(/<script[^>]* (src|type="module")|rel="modulepreload"/);
  expect(dom.querySelectorAll("link[rel=stylesheet][href]").map(String)).toEqual([]);
  expect(dom.querySelectorAll(".cards li")).toHaveLength(200);
});

test("the menu is not sent a second time for hydration", async () => {
  const { dom, html } = await new Visitor(origin).send(MENU);
  const description = dom.querySelector(".cards li:last-child p").innerHTML;
  expect(html.split(description)).toHaveLength(2);
});
