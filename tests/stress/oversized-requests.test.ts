import { existsSync, readFileSync } from "node:fs";
import { afterEach, beforeAll, expect, test } from "vitest";
import { cafeFile, menuOf, TEA } from "../support/api";
import { NOOR } from "../support/ordering";
import { circleOf, KB, MB, manyOf, postPadded } from "../support/oversized";
import { startUntouchedVenue, type UntouchedVenue } from "./untouched-venue";

const SECONDS = 30;
/** What one request may add to the server's resident memory. */
const SERVER_GROWTH_MB = 128;

let server: UntouchedVenue;
beforeAll(async () => {
  server = await startUntouchedVenue();
  return server.stop;
});
afterEach(() => server.expectUntouched());

/** Starts a watch on the resident memory of this process's workerd. Only Linux keeps its peak. */
function watchServer() {
  const children = `/proc/${process.pid}/task/${process.pid}/children`;
  if (!existsSync(children)) return () => 0;
  const read = (pid, name) => readFileSync(`/proc/${pid}/${name}`, "utf8");
  const pid = readFileSync(children, "utf8")
    .trim()
    .split(" ")
    .find((each) => read(each, "comm").startsWith("workerd"));
  const megabytes = (name) =>
    Number(RegExp(`${name}:\\s*(\\d+)`).exec(read(pid, "status"))[1]) / 1024;
  const [resident, peak] = [megabytes("VmRSS"), megabytes("VmHWM")];
  return () => megabytes(megabytes("VmHWM") > peak ? "VmHWM" : "VmRSS") - resident;
}

const post = (where, path, size, isChunked) => () => {
  const headers =
    where === "api"
      ? { "Content-Type": "application/json", Authorization: `Bearer ${server.addresses.key}` }
      : { "Content-Type": "application/x-www-form-urlencoded", Cookie: server.guest.cookieHeader };
  const url = server.addresses[where] + (path ?? server.venue.menu);
  const operatorLimit = (path === "/operator/pictures" ? 25 : 20) * MB;
  const burst = (isChunked && path?.startsWith("/operator") ? operatorLimit : 64 * KB) + 1;
  return postPadded(url, { start: `add=${TEA}&padding=`, size, burst, isChunked, headers });
};
const bodies = [
  ["a form", "64 KB", "origin"],
  ["an order", "64 KB", "api", "/webapp/order"],
  ["a venue", "20 MB", "api", "/operator/venues"],
  ["a picture", "25 MB", "api", "/operator/pictures"],
].flatMap(([name, limit, where, path]) => [
  [`${name} of 500 MB`, limit, post(where, path, 500 * MB, false)],
  [`${name} of 500 MB in chunks`, limit, post(where, path, 500 * MB, true)],
  [`${name} that never ends`, limit, post(where, path, Number.POSITIVE_INFINITY, true)],
]);
const inWords = ({ status, body }) => ({ status, text: body.message });
const publish = (more) => () =>
  server.api.tryPublish({ ...cafeFile(server.venue.id), ...more() }).then(inWords);
const edit = (form) => () => server.guest.send(`${server.venue.menu}/cart`, { add: TEA, ...form });
const tea = { item_id: TEA, price_label_id: 1, quantity: 1 };
const order = (more) => () => {
  const body = { branch_id: server.venue.branchId, selling_types: "pickup", order_lines: [tea] };
  return server.api.call("webapp/order", { ...body, ...NOOR, ...more }).then(inWords);
};
const zones = () => [{ name: "Near", areas: [{ name: "Town", shape: circleOf(8e5) }] }];

test.each([
  ...bodies,
  ["a count of 60,000 digits", "1000", edit({ count: "9".repeat(6e4) })],
  ["a line's note of 60,000 characters", "140 characters", edit({ note: "x".repeat(6e4) })],
  ["an order of 1,300 lines", "100", order({ order_lines: Array(1300).fill(tea) })],
  ["an order for 1e300 teas", "1000", order({ order_lines: [{ ...tea, quantity: 1e300 }] })],
  ["an order's note of 60,000 characters", "500 characters", order({ notes: "x".repeat(6e4) })],
  [
    "600,000 items",
    "5000 items",
    publish(() => menuOf(manyOf(6e5, (name) => ({ name, price: 1 })))),
  ],
  [
    "a shape of 800,000 points",
    "50000 points",
    publish(() => ({ branches: [{ ...cafeFile(server.venue.id).branches[0], zones: zones() }] })),
  ],
])("the server refuses %s, naming %s", { timeout: SECONDS * 1000 }, async (name, limit, send) => {
  const growth = watchServer();
  const started = performance.now();
  const { status, text, sent = 0 } = await send();
  console.log(
    `${name}: ${Math.round(performance.now() - started)} ms, ${Math.round(growth())} MB more`,
  );
  expect([413, 422]).toContain(status);
  expect(text).toMatch(new RegExp(`(?<!\\d)${limit}(?!\\d)`));
  expect(sent).toBeLessThan(100 * MB);
  expect(growth()).toBeLessThan(SERVER_GROWTH_MB);
});
