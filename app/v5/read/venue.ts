import { z } from "zod";
import { DEFAULT_DELIVERY_FIELDS } from "~/domain/address";
import { dateTimeFrom } from "~/domain/clock-text";
import { matchLanguage } from "~/domain/language";
import { type Currency, fromDecimal, roundingTo } from "~/domain/money";
import { CHANNELS } from "~/domain/passcode";
import type { Discount, Discounts } from "~/domain/pricing/discount";
import type { VenueTax } from "~/domain/pricing/tax";
import {
  menuListOf,
  type SellingType,
  sellingTypeNamed,
  TYPES_AS_SHOWN,
} from "~/domain/selling-type";
import { DEFAULT_TIME_ZONE, isTimeZone } from "~/domain/time-zone";
import { UPDATE_CHANNELS } from "~/domain/updates";
import { type CheckoutSettings, MENU_LAYOUTS, type Venue } from "~/domain/venue";
import { redirectIn } from "../contract/refusal";
import {
  type RestaurantAnswer,
  restaurantFields,
  type WireDiscounts,
  type WireRestaurant,
} from "../contract/restaurant";
import type { WireVenueTax } from "../contract/tax";
import { toPackage } from "./account";
import { toWeeklyHours } from "./availability";
import { toBranchName } from "./branches";
import { toAddressForm, toCheckoutSettings, toOnlineTerms } from "./checkout";
import { toSocialLinks, toTrackers } from "./presence";
import { toReservationTerms } from "./reservation";
import { toSurvey } from "./survey";

/** The menu in this answer is left unread: it comes from its own call. */
export const venueAnswer = z.object(restaurantFields);

export function toVenue(
  wire: WireRestaurant,
  {
    discounts,
    pixels,
    ...rest
  }: Pick<RestaurantAnswer, "discounts" | "pixels" | "redirect" | "url">,
): Venue {
  const currency = roundingTo(wire.round_to, wire.currency);
  const checkouts = {
    delivery: wire.checkoutDelivery,
    car_pickup: wire.checkoutCarPickup,
    dinein: wire.checkoutDineIn,
    product_service: wire.checkoutProductService,
  };
  const settingsOf = (type: SellingType): CheckoutSettings =>
    toCheckoutSettings(checkouts[type], wire.payment_methods);
  const { delivery, dinein } = checkouts;
  return {
    businessId: wire.user_id,
    branchId: wire.branch_id,
    referenceId: wire.reference_id,
    name: wire.business_name,
    branchName: wire.branch_name,
    languages: wire.locales.flatMap((tag) => matchLanguage(tag) ?? []),
    branches: wire.branches.map(toBranchName),
    description: wire.description,
    address: wire.address,
    phone: wire.phone,
    logo: wire.logo || undefined,
    cover: wire.cover || undefined,
    domain: wire.domain || undefined,
    country: wire.country_code.toUpperCase(),
    currency,
    timeZone: isTimeZone(wire.time_zone) ? wire.time_zone : DEFAULT_TIME_ZONE,
    colours: wire.theme,
    darkMode: wire.dark_mode === "on" || wire.dark_mode === "off" ? wire.dark_mode : "auto",
    layout:
      MENU_LAYOUTS.find((name, index) => [name, String(index)].includes(wire.menu_layout)) ??
      "list",
    showsPrices: !wire.hide_price,
    hasCart: wire.enable_cart,
    hasModifiers: wire.enable_modifiers,
    tipPercents: wire.tip_percents,
    sellingTypes: TYPES_AS_SHOWN.filter((type) => checkouts[type].on),
    checkout: {
      delivery: settingsOf("delivery"),
      car_pickup: settingsOf("car_pickup"),
      dinein: settingsOf("dinein"),
      product_service: settingsOf("product_service"),
    },
    delivery: {
      form: toAddressForm(delivery.form, { asksForType: true, fields: DEFAULT_DELIVERY_FIELDS }),
      hasMap: delivery.drop_pin,
      takesGifts: delivery.enable_gift || delivery.send_gift,
      ships: delivery.shipping,
    },
    asksForTable: dinein.ask_table,
    hasFastCheckout: dinein.fast_checkout,
    hasTabs: dinein.tab,
    takesGroups: wire.group_orders,
    asksForCar: wire.checkoutCarPickup.ask_car,
    onlineTerms: toOnlineTerms(wire, currency),
    hasPracticeGateway: wire.practice_gateway,
    passcodeChannels: wire.disable_otp
      ? []
      : CHANNELS.filter(
          (channel) => wire.otp_channels.includes(channel) || wire.otp_channels.length === 0,
        ),
    wallet: wire.enable_wallet
      ? {
          policy: wire.wallet_policy,
          packages: wire.wallet_packages.map((each) => toPackage(each, currency)),
        }
      : undefined,
    cashbackPercent: (wire.enable_wallet && wire.cashback) || 0,
    updateChannels: UPDATE_CHANNELS.filter((channel) => wire.order_updates.includes(channel)),
    pushKey: wire.push_key,
    takesArrivals: wire.takes_arrivals,
    whatsapp: wire.whatsapp_phone.replace(/\D/g, ""),
    socialLinks: toSocialLinks(wire.social_links),
    policies: wire.policies.filter(({ text }) => text),
    reservations: toReservationTerms(wire),
    survey: toSurvey(wire),
    trackers: toTrackers(pixels),
    movedTo: redirectIn(rest),
    pausedUntil: wire.paused_until ? Date.parse(wire.paused_until) : 0,
    taxes: wire.taxes.map(toVenueTax),
    discounts: Object.fromEntries(
      Object.entries(discounts).map(([name, ofType]) => {
        const type = sellingTypeNamed(name);
        return [type ? menuListOf(type) : name, toDiscounts(ofType, currency)];
      }),
    ),
    ordersAreIdempotent: wire.idempotent_orders,
  };
}

export function toVenueTax({ on_fees, ...tax }: WireVenueTax): VenueTax {
  return { ...tax, onFees: on_fees ?? tax.inclusive };
}

type WireDiscount = WireDiscounts["itemsDiscounts"][string];

export function toDiscounts(wire: WireDiscounts, currency: Currency): Discounts {
  const toDiscount = ({ id, type, value }: WireDiscount): Discount => ({
    id: id ?? undefined,
    type,
    value: type === "fixed" ? fromDecimal(value, currency) : value,
  });
  const byId = (discounts: Record<string, WireDiscount>): Record<number, Discount> =>
    Object.fromEntries(Object.entries(discounts).map(([id, entry]) => [id, toDiscount(entry)]));
  return {
    allMenu: wire.allMenuDiscount ? toDiscount(wire.allMenuDiscount) : undefined,
    items: byId(wire.itemsDiscounts),
    categories: byId(wire.categoriesDiscounts),
    timed: wire.timed.map((each) => ({
      ...toDiscount(each),
      itemId: each.item_id ?? undefined,
      categoryIds: each.category_ids ?? undefined,
      when: {
        hours: toWeeklyHours(each.hours),
        from: dateTimeFrom(each.from),
        to: dateTimeFrom(each.to),
      },
    })),
  };
}
