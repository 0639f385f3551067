import { z } from "zod";
import { CHANNELS } from "~/domain/passcode";
import { key, percentage, phoneNumber, positive, requiredText, text, wholeNumber } from "./values";

const walletPackage = z.strictObject({
  key: key.optional(),
  name: requiredText,
  description: text.optional(),
  price: positive,
  credit: positive.optional(),
});

export const accountSettings = {
  disable_otp: z.boolean().default(false),
  verify_guests: z.boolean().default(false),
  order_link: z.enum(CHANNELS).optional(),
  order_updates: z.array(z.enum(CHANNELS)).default([]),
  messages_a_day: wholeNumber.default(1000),
  whatsapp: phoneNumber
    .regex(/^\+[\d ()-]{6,24}$/, "Expected a number with + and its country code")
    .optional(),
  wallet: z
    .strictObject({ policy: text.optional(), packages: z.array(walletPackage).default([]) })
    .optional(),
  cashback: percentage.optional(),
};
