import { z } from "zod";
import { amount, flag, optional, text } from "./values";

export const taxFields = { name: text, rate: amount, inclusive: flag(false) };

export const tax = z.object(taxFields).meta({ id: "Tax", "x-sufra": true });

export const venueTax = z.object({
  ...taxFields,
  on_fees: optional(flag(false)).describe(
    "Whether the delivery fee bears it. By default it bears an inclusive tax only",
  ),
});

export type WireVenueTax = z.output<typeof venueTax>;
export type WireTax = z.output<typeof tax>;
