import { z } from "zod";
import { type Car, type CustomerDetails, NO_DETAILS } from "~/domain/customer";
import { DAY_MS } from "~/domain/duration";
import type { Translate } from "~/domain/messages";
import { parsePhone } from "~/domain/phone";
import { joinedApart } from "~/domain/text-direction";
import type { RequestContext } from "~/edge/context";
import { schemaCookie } from "~/edge/cookies/schema-cookie.server";
import type { Fact } from "~/ui/fact-list";

const details = z.object({
  name: z.string(),
  phone: z.string(),
  car: z.object({ model: z.string(), color: z.string(), plate: z.string() }),
});

/** Apart from the cart, so that it outlasts each order. */
export const DETAILS_COOKIE = schemaCookie<CustomerDetails>(details, {
  name: "sufra_details",
  lastsMs: 365 * DAY_MS,
});

/** The account's name and number replace those that were typed here, so that an order's link goes to the right phone. */
export function rememberContact(
  { cookies }: RequestContext,
  { name, phone }: Partial<Pick<CustomerDetails, "name" | "phone">>,
): void {
  const known = cookies.read(DETAILS_COOKIE) ?? NO_DETAILS;
  cookies.write(DETAILS_COOKIE, {
    ...known,
    name: name || known.name,
    phone: phone || known.phone,
  });
}

export function readablePhone(e164: string): string {
  return parsePhone(e164, "")?.display ?? e164;
}

export function customerFacts(
  t: Translate,
  { name, phone, car }: { name: string; phone: string; car: Car | undefined },
): Fact[] {
  const carParts = car ? [car.model, car.color, car.plate].filter(Boolean) : [];
  return [
    { label: t("contact.name"), value: name },
    { label: t("common.phone"), value: readablePhone(phone) },
    { label: t("order.car"), value: joinedApart(carParts, " · ") },
  ];
}
