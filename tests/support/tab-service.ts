import { partiesAt, withTabs } from "./parties";
import { startService } from "./service";

/** A venue that keeps tabs, on a server whose sweep and gateways the test may move. */
export async function startTabService() {
  const service = await startService();
  const parties = partiesAt(service.server.addresses);

  async function openWithTabs(gateway?: "tap" | "stripe", changes = {}, dinein = {}) {
    const shop = await service.open(changes, gateway ? [gateway] : []);
    await shop.republish({ ...withTabs(shop.id, dinein), ...changes });
    const standIn = service.server[gateway ?? "tap"];
    /** Takes a held share to the gateway's page. */
    async function chargeOf({ transaction }) {
      const charge = standIn.chargeAt((await service.pay(transaction)).body.transaction.url);
      const end = async (how: "pay" | "fail") => {
        standIn[how](charge);
        return (await service.comeBack(transaction)).state;
      };
      return {
        capture: () => end("pay"),
        decline: () => end("fail"),
        refunds: () => standIn.refundsOf(charge).map(({ amount }) => amount),
      };
    }
    return {
      ...shop,
      chargeOf,
      openTab: (...rest) => parties.openTab(shop, ...rest),
      staff: async ({ tabId }, change: string, body = {}) =>
        (await shop.desk.call(`tabs/${tabId}/${change}`, body)).body,
      async payOnline(guest, part: object, more = {}) {
        const charge = await chargeOf(
          await guest.pay(part, "online", { phone: "50012345", ...more }),
        );
        await charge.capture();
        return charge;
      },
    };
  }

  return { ...service, ...parties, openWithTabs };
}

export type TabService = Awaited<ReturnType<typeof startTabService>>;
