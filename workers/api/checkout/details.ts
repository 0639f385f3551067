import type { Car, Gift } from "~/domain/customer";
import type { Phone } from "~/domain/phone";
import type { OrderRequest } from "~/v5/contract/order-request";
import type { StoredTable } from "../db/tables/orders";
import type { NewOrder } from "../orders/store";
import { requireAddress } from "../places/destination";
import { Refused } from "../runtime/refused";
import type { Branch } from "../venues/find-branch";
import { requirePhone } from "../venues/require-phone";
import type { Quote } from "./quote";

export type Details = Pick<
  NewOrder,
  "phone" | "dialCode" | "car" | "table" | "destination" | "gift"
>;

/** What the selling type asks of the customer. What it does not ask for is not stored. */
export function requireDetails(branch: Branch, request: OrderRequest, quote: Quote): Details {
  const { sellingType } = quote;
  const isDelivery = sellingType === "delivery";

  const destination = isDelivery ? requireAddress(branch, request, quote.destination) : undefined;
  const { e164, dialCode } = requireBuyersPhone(branch, request, isDelivery);
  return {
    phone: e164,
    dialCode,
    destination,
    gift: requireGift(branch, request, quote),
    car: sellingType === "car_pickup" ? requireCar(branch, request) : undefined,
    table: quote.way === "dinein" ? requireTable(branch, request) : undefined,
  };
}

function requireBuyersPhone(
  { file }: Branch,
  { phone, dial_code, address }: OrderRequest,
  isDelivery: boolean,
): Phone {
  const given = phone.trim() || (isDelivery && address?.phone) || "";
  const hasOwnCode = /^\s*(\+|00)/.test(given);
  const typed = dial_code && !hasOwnCode ? `+${dial_code.replace("+", "")} ${given}` : given;
  return requirePhone(typed, file.country);
}

function requireGift({ file }: Branch, { gift }: OrderRequest, quote: Quote): Gift | undefined {
  if (!gift) return undefined;
  if (quote.sellingType !== "delivery" || !file.selling.delivery?.gifts)
    throw new Refused("gift_not_offered", "This order cannot be sent as a gift");
  const country = quote.destination?.country?.code ?? file.country;
  return { ...gift, phone: requirePhone(gift.phone, country, "gift.phone").e164 };
}

function requireCar({ file }: Branch, { car }: OrderRequest): Car | undefined {
  if (file.selling.car_pickup?.ask_car && !(car?.model && car.color)) {
    throw new Refused("car_required", "This venue needs car.model and car.color");
  }
  return car ?? undefined;
}

function requireTable(
  { settings: { tables } }: Branch,
  { table_id }: OrderRequest,
): StoredTable | undefined {
  const table = tables.find(({ id }) => id === table_id);
  if (table) return { id: table.id, code: table.code, name: table.name };
  if (typeof table_id === "number")
    throw new Refused("table_unknown", `This branch has no table ${table_id}`);
  if (tables.length > 0) throw new Refused("table_required", "This branch needs table_id");
  return undefined;
}
