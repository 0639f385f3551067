import { apiAt, TEA } from "./api";
import { OLD_TOWN, openChain } from "./places";
import type { Addresses } from "./server";
import { Visitor } from "./visitor";

export type Chain = Awaited<ReturnType<typeof openChain>>;

/** A visitor who knows the way round a chain's first branch. Each step gives the page that it ends on. */
export class ChainGuest extends Visitor {
  constructor(
    origin: string,
    private readonly chain: Chain,
  ) {
    super(origin);
  }

  /** Sends one of the forms of the area page. */
  choose(fields: Record<string, string | number>) {
    return this.open(`${this.chain.delivery}/area`, fields);
  }

  chooseArea(area: number) {
    return this.choose({ intent: "choose-area", area });
  }

  addTea(count: number) {
    return this.open(this.chain.delivery, { intent: "add-item", item: TEA, count });
  }

  deliveryCheckout() {
    return this.open(`${this.chain.delivery}/checkout`);
  }

  async checkoutInOldTown() {
    await this.chooseArea(OLD_TOWN);
    await this.addTea(4);
    return this.deliveryCheckout();
  }

  async checkoutForDineIn() {
    await this.open(this.chain.dinein, { add: TEA });
    return this.open(`${this.chain.dinein}/checkout`);
  }
}

/** A new chain, and a guest who has yet to look at it. */
export async function visitChain(server: Addresses, changes: Parameters<typeof openChain>[1] = {}) {
  const chain = await openChain(apiAt(server), changes);
  return { chain, guest: new ChainGuest(server.origin, chain) };
}
