import { apiAt } from "../../support/api";
import { WITH_WALLET } from "../../support/customers";
import type { Addresses } from "../../support/server";
import type { startReceiver } from "../../support/stand-ins/receiver";
import { type startTap, TAP_KEYS } from "../../support/stand-ins/tap";
import { Diary } from "./diary";
import { COUPON_OFF, couponOf, type RushSize } from "./plans";
import { hireStaff } from "./staff";

interface Surroundings {
  addresses: Addresses;
  tap: Awaited<ReturnType<typeof startTap>>;
  receiver: Awaited<ReturnType<typeof startReceiver>>;
}

export type RushVenue = Awaited<ReturnType<typeof openRushVenue>>;

/** A café with a gateway, a webhook, counted stock, and a limited coupon and slot for each wave. */
export async function openRushVenue(surroundings: Surroundings, size: RushSize) {
  const { addresses, tap, receiver } = surroundings;
  const api = apiAt(addresses);
  const diary = new Diary();
  const venue = await api.openVenue({
    ...WITH_WALLET,
    selling: { car_pickup: { scheduling: { slot: 60, capacity: size.limit } } },
    coupons: Array.from({ length: size.waves }, (_, wave) => ({
      code: couponOf(wave),
      amount: COUPON_OFF / 1000,
      uses: size.limit,
    })),
  });
  const business = venue.id;
  await api.operate("gateways", { business, gateway: "tap", ...TAP_KEYS });
  receiver.secret = (await api.operate("webhooks", { business, url: receiver.origin })).body.secret;
  const staff = await hireStaff(api, business, diary);
  await staff.stockUp(size.stock);
  // Two days on, so that none lapses during the run.
  const { slots } = (await api.call(`webapp/v5/shifts/${venue.branchId}`)).body.other_days
    .car_pickup[2];

  return {
    ...surroundings,
    ...venue,
    size,
    diary,
    staff,
    slots: slots.slice(0, size.waves).map(({ from }) => from) as string[],

    /** The gateway's own notice, which it sends once and which may be lost. */
    async notify(charge: object) {
      const { body, headers } = tap.webhookFor(charge);
      await api.call(`webhooks/tap/${venue.businessId}`, body, headers).catch(() => undefined);
    },
  };
}
