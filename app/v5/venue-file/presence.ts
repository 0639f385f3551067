import { z } from "zod";
import { LIMITS } from "~/domain/limits";
import { isWebAddress, NETWORKS, type Network } from "~/domain/social";
import { TRACKER_IDS, TRACKER_KINDS } from "~/domain/tracking";
import { key, requiredText } from "./values";

const webAddress = z
  .string()
  .trim()
  .refine(isWebAddress, "Expected a whole address, starting with https://");

const policy = z.strictObject({
  name: requiredText,
  text: requiredText.refine(
    (value) =>
      (typeof value === "string" ? [value] : Object.values(value)).every(
        ({ length }) => length <= LIMITS.policyText,
      ),
    `A policy has at most ${LIMITS.policyText} characters`,
  ),
});

const tracking = z.partialRecord(z.enum(TRACKER_KINDS), key).superRefine((ids, context) => {
  for (const kind of TRACKER_KINDS) {
    const id = ids[kind];
    if (id !== undefined && !TRACKER_IDS[kind].test(id))
      context.addIssue({
        code: "custom",
        path: [kind],
        message: "Expected the id alone, as the service shows it. Never put an access token here",
      });
  }
});

/** What a venue says about itself, and where else it is. */
export const presenceSettings = {
  policies: z.array(policy).max(20).default([]),
  social: z.partialRecord(z.enum(Object.keys(NETWORKS) as Network[]), webAddress).default({}),
  tracking: tracking.default({}),
  moved_to: webAddress.optional(),
};
