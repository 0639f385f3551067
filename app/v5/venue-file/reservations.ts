import { z } from "zod";
import { DAY_MINUTES } from "~/domain/duration";
import { LIMITS } from "~/domain/limits";
import { duration, wholeNumber } from "./values";

const atLeastFive = duration.pipe(z.number().min(5, "Expected at least 5 minutes"));

export const reservations = z
  .strictObject({
    of: z
      .array(z.enum(["table", "service"]))
      .min(1)
      .default(["table"]),
    max_party: wholeNumber.pipe(z.number().min(1).max(LIMITS.party)).default(1),
    stay: atLeastFive.pipe(z.number().max(DAY_MINUTES, "A stay lasts at most a day")).default(90),
    every: atLeastFive.default(30),
    min_advance: duration.default(0),
    max_advance: duration
      .pipe(z.number().max(180 * DAY_MINUTES, "Reservations are taken at most 180 days ahead"))
      .default(30 * DAY_MINUTES),
    places: wholeNumber.pipe(z.number().min(1).max(LIMITS.party)).default(1),
    per_guest: wholeNumber.pipe(z.number().min(1)).default(3),
    choose_table: z.boolean().default(false),
    order_ahead: z.boolean().default(false),
    cash: z.boolean().default(true),
    credit: z.boolean().default(true),
  })
  .refine(({ min_advance, max_advance }) => min_advance < max_advance, {
    path: ["min_advance"],
    message: "min_advance must be less than max_advance, or no time could be chosen",
  });

export type FileReservations = z.output<typeof reservations>;
