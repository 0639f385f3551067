import { Buffer } from "node:buffer";
import { constants, gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { acceptsGzip, gzipped, inBursts } from "../../workers/storefront/compression";

test("the shell can be read before the rest of the page exists", async () => {
  const { readable, writable } = new TransformStream();
  const writer = writable.getWriter();
  const write = (text: string) => void writer.write(new TextEncoder().encode(text));
  const output = gzipped(inBursts(readable), "quick");

  write("<h1>Menu");
  write("</h1>");
  const chunks = [(await output.next()).value];
  expect(String(gunzipSync(chunks[0], { finishFlush: constants.Z_SYNC_FLUSH }))).toBe(
    "<h1>Menu</h1>",
  );

  write("<h1>Menu</h1> and a banner");
  void writer.close();
  for await (const chunk of output) chunks.push(chunk);
  expect(String(gunzipSync(Buffer.concat(chunks)))).toBe("<h1>Menu</h1><h1>Menu</h1> and a banner");
});

test.each([
  ["gzip, deflate, br", true],
  ["br, gzip;q=0.5", true],
  ["gzip;q=0", false],
  ["identity", false],
])("Accept-Encoding: %s takes gzip: %s", (header, expected) => {
  const request = new Request("https://shop.example", { headers: { "Accept-Encoding": header } });
  expect(acceptsGzip(request)).toBe(expected);
});
