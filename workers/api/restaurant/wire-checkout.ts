import type { SellingType } from "~/domain/selling-type";
import type { WireCheckout, WireCheckouts } from "~/v5/contract/checkout";
import { wireAddressForm } from "../places/wire-place";
import type { Branch } from "../venues/find-branch";
import { addressFormAt, hasTabsAt, typesAt } from "../venues/selling";

export function wireCheckouts(branch: Branch): WireCheckouts {
  const { delivery, car_pickup, dinein } = branch.file.selling;
  return {
    checkoutDelivery: {
      ...wireCheckout(branch, "delivery"),
      form: wireAddressForm(addressFormAt(branch, "delivery")),
      drop_pin: delivery?.drop_pin ?? false,
      enable_gift: delivery?.gifts ?? false,
      send_gift: delivery?.gifts ?? false,
      shipping: branch.branches.some(({ shipping }) => shipping.length > 0),
    },
    checkoutCarPickup: {
      ...wireCheckout(branch, "car_pickup"),
      ask_car: car_pickup?.ask_car ?? false,
    },
    checkoutDineIn: {
      ...wireCheckout(branch, "dinein"),
      ask_table: branch.settings.tables.length > 0,
      fast_checkout: dinein?.fast_checkout ?? false,
      tab: hasTabsAt(branch),
    },
    checkoutProductService: wireCheckout(branch, "product_service"),
  };
}

function wireCheckout(branch: Branch, type: SellingType): WireCheckout {
  const {
    cash = false,
    credit = false,
    scheduling,
    service_charge,
  } = branch.file.selling[type] ?? {};
  return {
    on: typesAt(branch).includes(type),
    cash: cash && branch.file.payments.includes("cash"),
    credit,
    service_charge,
    scheduled_orders: {
      on: scheduling !== undefined,
      only_schedule: scheduling?.only ?? false,
      min_advance: scheduling && { interval: scheduling.min_advance, scale: "min" },
      max_advance: scheduling && { interval: scheduling.max_advance, scale: "min" },
      apply_on_starting_or_ending: scheduling?.applies_on ?? "starting",
    },
  };
}
