import { Agent, type IncomingMessage, request } from "node:http";
import { text } from "node:stream/consumers";
import { API_WORKER } from "../../cli/local/runtime";
import { startServer } from "../support/server";
import { additionFrom, openRestaurants } from "./chain-menu";
import { freePort, heapOf } from "./inspector";
import { print, printRatio } from "./report";

const LANGUAGES = ["en", "ar"];
const TURN_MS = 500;
/** Each is longer than an answer stays fresh, so every menu is refreshed in every period. */
const PERIOD_MS = 35_000;
const PERIODS = 3;
const WAYS = ["form", "script"] as const;

type Way = (typeof WAYS)[number];

/** A server with one business, whose every page has been read in both languages. */
async function openShop(items: number, branches: number) {
  const inspectorPort = await freePort();
  const server = await startServer({ inspectorPort });
  const { origin } = server.addresses;
  const { menus, categories } = await openRestaurants(server.addresses, items, branches);
  const agent = new Agent({ keepAlive: true });
  const send = async (path: string, language: string, form?: URLSearchParams) => {
    const headers = {
      "Accept-Language": language,
      "Content-Type": "application/x-www-form-urlencoded",
      Origin: origin,
    };
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      request(origin + path, { agent, headers, method: form ? "POST" : "GET" }, resolve)
        .on("error", reject)
        .end(form?.toString());
    });
    const body = await text(response);
    // A refusal is quick, and would flatter the figure.
    const hasCart = response.headers["set-cookie"]?.some((each) => each.startsWith("sufra_cart."));
    if (form ? !hasCart : response.statusCode !== 200)
      throw new Error(`${path} answered ${response.statusCode}: ${body.slice(0, 200)}`);
  };

  const audiences = menus.flatMap((menu) => LANGUAGES.map((language) => ({ menu, language })));
  let additions = 0;
  return {
    async browse() {
      for (const { menu, language } of audiences)
        for (let category = 1; category <= categories; category++)
          await send(`${menu}/${category}`, language);
    },
    /** Customers take turns over the branches, the languages and the categories. */
    add(way: Way) {
      const { menu, language } = audiences[additions % audiences.length];
      const { path, fields } = additionFrom(
        Math.floor(additions++ / audiences.length) % categories,
      );
      return way === "form"
        ? send(`${menu}/${path}`, language, fields)
        : send(`${menu}/cart/edits`, language, new URLSearchParams({ edit: String(fields) }));
    },
    heap: (worker?: string) => heapOf(inspectorPort, worker),
    async stop() {
      agent.destroy();
      await server.stop();
    },
    spent: { form: { ms: 0, count: 0 }, script: { ms: 0, count: 0 } },
    heaps: [] as number[],
  };
}

type Shop = Awaited<ReturnType<typeof openShop>>;

async function takeTurn(shop: Shop, way: Way) {
  const start = performance.now();
  for (; performance.now() - start < TURN_MS; shop.spent[way].count++) await shop.add(way);
  shop.spent[way].ms += performance.now() - start;
}

const megabytes = (sizes: number[]) =>
  `${sizes.map((size) => (size / 1e6).toFixed(1)).join(", ")} MB`;

/** An Add at a very long menu and across a chain, beside one at a menu of 200 such items. */
export async function chain() {
  const shops = [await openShop(200, 1), await openShop(5000, 1), await openShop(500, 12)];
  const [baseline, long, branches] = shops;
  try {
    for (const shop of shops) {
      await shop.browse();
      for (const way of WAYS) for (let count = 0; count < 100; count++) await shop.add(way);
    }
    for (let period = 0; period < PERIODS; period++) {
      for (const end = Date.now() + PERIOD_MS; Date.now() < end; )
        for (const way of WAYS) for (const shop of shops) await takeTurn(shop, way);
      for (const shop of [long, branches]) shop.heaps.push(await shop.heap());
    }
    // The mean, since a median would leave the refreshes out.
    const mean = ({ spent }: Shop, way: Way) => [(spent[way].ms * 1000) / spent[way].count];
    for (const [name, shop] of [
      ["5,000 items", long],
      ["12 branches of 500", branches],
    ] as const) {
      const [byForm, byScript] = WAYS.map((way) => [mean(shop, way), mean(baseline, way)] as const);
      printRatio(`A warm Add, ${name} ÷ 200 items`, ...byForm, "µs", "≤ 2");
      printRatio("The same with JavaScript", ...byScript, "µs", "≤ 2");
      print("The storefront's heap after each period", megabytes(shop.heaps), "≤ 96 MB, and level");
      print("The API's heap", megabytes([await shop.heap(API_WORKER)]));
    }
  } finally {
    await Promise.all(shops.map(({ stop }) => stop()));
  }
}
