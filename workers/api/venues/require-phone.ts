import { type Phone, parsePhone } from "~/domain/phone";
import { Refused } from "../runtime/refused";
import type { Branch } from "./find-branch";

/** A number with no country code is read as one of `country`. `field` names it in the refusal. */
export function requirePhone(typed: string, country: string, field = "phone"): Phone {
  const phone = parsePhone(typed, country);
  if (phone) return phone;
  throw new Refused("phone_invalid", `${field} is not a number in its country's format`);
}

export function requireE164({ file }: Branch, typed: string): string {
  return requirePhone(typed, file.country).e164;
}
