import { z } from "zod";
import { shiftsAnswer } from "./shifts";
import { instant, integer, list, optional, own, text } from "./values";

export const branchesAnswer = z.object({
  branches: list(
    z.object({
      id: integer,
      name: text,
      reference_id: text,
      address: own(text),
      phone: own(text),
      selling_types: own(list(text)),
      paused_until: own(optional(instant)),
      shifts: own(optional(shiftsAnswer), "Without slots"),
    }),
  ),
});

export const table = z.object({
  id: integer,
  code: text.describe("What a QR link calls it"),
  name: text,
  seats: optional(integer).describe("Of a table that can be reserved"),
});

export const tablesAnswer = own(z.object({ tables: list(table) }));
