import { isSupportedCountry, parsePhoneNumberFromString } from "libphonenumber-js/max";
import { latinDigits } from "./digits";
import { LIMITS } from "./limits";

export interface Phone {
  readonly e164: string;
  readonly dialCode: string;
  /** Grouped for reading, as in `+965 500 12345`. */
  readonly display: string;
}

/** `country` is assumed unless the number starts with its own code, after `+` or `00`. */
export function parsePhone(typed: string, country: string): Phone | undefined {
  if (typed.length > LIMITS.phoneInput) return undefined;
  // Numbers pasted from a chat carry invisible direction marks.
  const visible = latinDigits(typed)
    .replace(/\p{Cf}/gu, "")
    .trim();
  const defaultCountry = isSupportedCountry(country) ? country : undefined;
  // Not every country dials abroad with 00, but visitors type it everywhere.
  const number = [visible, visible.replace(/^00/, "+")]
    .map((text) => parsePhoneNumberFromString(text, { defaultCountry, extract: false }))
    .find((candidate) => candidate?.isValid());
  return (
    number && {
      e164: number.number,
      dialCode: `+${number.countryCallingCode}`,
      display: number.formatInternational(),
    }
  );
}
