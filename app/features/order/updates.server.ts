import type { Order } from "~/domain/order";
import { hasEnded } from "~/domain/order-codes";
import { CHANNELS, type Channel } from "~/domain/passcode";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { readablePhone } from "~/kit/customer-text.server";
import type { PushOffer } from "~/kit/push-switch";
import { isUnpaid } from "./progress.server";

export interface UpdatesView {
  readonly push: PushOffer | undefined;
  /** The messages that can be asked for, which is none once one has been. */
  readonly channels: readonly Channel[];
  /** Says where messages are going, if they are. */
  readonly messaging: string;
}

/** Nothing, once the order has ended or where the venue offers no updates. */
export function updatesView(
  { t }: RequestContext,
  venue: Venue,
  order: Order,
): UpdatesView | undefined {
  const { updateChannels, pushKey } = venue;
  const { subscribers, phone, status } = order;
  if (hasEnded(status) || isUnpaid(order) || updateChannels.length === 0) return undefined;
  const offered = CHANNELS.filter((channel) => phone && updateChannels.includes(channel));
  const chosen = offered.find((each) => subscribers.some(({ channel }) => channel === each));
  return {
    push: updateChannels.includes("push")
      ? { key: pushKey, devices: subscribers.map(({ device }) => device) }
      : undefined,
    channels: chosen ? [] : offered,
    messaging: chosen ? t(`update.by_${chosen}`, { phone: readablePhone(phone) }) : "",
  };
}
