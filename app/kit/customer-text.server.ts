import type { Car } from "~/domain/customer";
import type { Translate } from "~/domain/messages";
import { parsePhone } from "~/domain/phone";
import { joinedApart } from "~/domain/text-direction";
import type { Fact } from "~/ui/fact-list";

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
