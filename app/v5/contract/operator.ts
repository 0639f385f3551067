import { z } from "zod";
import { SERVER_TRACKERS } from "~/domain/tracking";
import { newPassword } from "./account-request";
import { dayInQuery } from "./report";
import { instant, integer, own } from "./values";

const business = z.string().max(100).describe("The id in its venue file");
const secret = z.string().trim().min(8).max(500);

export const gatewayRequest = own(
  z.discriminatedUnion("gateway", [
    z.strictObject({
      business,
      gateway: z.literal("stripe"),
      secret_key: secret,
      webhook_secret: secret,
    }),
    z.strictObject({ business, gateway: z.literal("tap"), secret_key: secret }),
  ]),
);

export const gatewayAnswer = own(
  z.object({
    webhook_path: z.string(),
    webhook_url: z.string().optional().describe("The whole address, if the API knows its own"),
  }),
);

export const trackingTokenRequest = own(
  z.strictObject({ business, kind: z.enum(SERVER_TRACKERS), access_token: secret }),
);

export const keyRequest = own(
  z.strictObject({
    business,
    branch: z.string().max(100).optional().describe("Makes a key for that branch's desk"),
  }),
);

export const keyAnswer = own(
  z.object({ id: integer, key: z.string().describe("It is shown only this once") }),
);

export const keysAnswer = own(
  z.object({
    keys: z.array(
      z.object({
        id: integer,
        branch: z.string().nullable().describe("Null for an owner's key"),
        created_at: z.iso.datetime().nullish(),
      }),
    ),
  }),
);

export const siteAnswer = own(
  z.object({
    site: z.string().describe("The storefront's address, if the API has been told it"),
    business: z.string().optional().describe("For an owner's key, the id in its venue file"),
  }),
);

export const webhookRequest = own(
  z.strictObject({
    business,
    url: z
      .url({
        protocol: /^https?$/,
        error: "Expected a whole address, such as https://example.com/hook",
      })
      .max(1000),
  }),
);
export const webhookAnswer = own(
  z.object({ id: integer, secret: z.string().describe("It is shown only this once") }),
);
export const webhooksAnswer = own(
  z.object({
    webhooks: z.array(
      z.object({
        id: integer,
        url: z.string(),
        disabled: z.boolean(),
        waiting: integer.describe("Events that it has yet to take"),
      }),
    ),
  }),
);

export const passwordRequest = own(
  z.strictObject({ business, phone: z.string().max(250), password: newPassword }),
);

export const businessQuery = z.object({ business });
export const pageQuery = businessQuery.extend({
  page: z.coerce.number<string>().int().min(1).max(1e6).default(1),
});
export const reportQuery = businessQuery.extend({
  day: dayInQuery,
  branch: z.string().max(100).optional().describe("Only the branch with this id in the venue file"),
});
export const ordersQuery = pageQuery.extend({
  ...reportQuery.shape,
  per_page: z.coerce.number<string>().int().min(1).max(200).default(10),
  before: z.coerce
    .number<string>()
    .int()
    .optional()
    .describe("Only orders with a lower id, so that new ones do not shift a listing"),
  from: instant.optional().describe("Placed at or after it"),
  to: instant.optional().describe("Placed before it"),
});
