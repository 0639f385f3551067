import { startServer } from "../support/server";
import { freePort, heapOf } from "./inspector";
import { openVenuesOfSizes } from "./menu-sizes";

/** The storefront's heap in bytes, after it has served each of these numbers of 200-item venues. */
export async function heapAfterVenues(counts: number[]) {
  const inspectorPort = await freePort();
  const server = await startServer({ inspectorPort });
  const sizes: number[] = [];
  let served = 0;
  try {
    for (const count of counts) {
      for (; served < count; served++) {
        const [menu] = await openVenuesOfSizes(server.addresses, [200]);
        await (await fetch(menu)).arrayBuffer();
      }
      sizes.push(await heapOf(inspectorPort));
    }
  } finally {
    await server.stop();
  }
  return sizes;
}
