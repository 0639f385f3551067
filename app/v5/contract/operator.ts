import { z } from "zod";
import { SERVER_TRACKERS } from "~/domain/tracking";
import { newPassword } from "./account-request";
import { integer, own } from "./values";

const business = z.string().max(100).describe("The id in its venue file");
const secret = z.string().trim().min(8).max(500);

export const statusRequest = own(z.strictObject({ status: z.int() }));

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

export const gatewayAnswer = own(z.object({ webhook_path: z.string() }));

export const trackingTokenRequest = own(
  z.strictObject({ business, kind: z.enum(SERVER_TRACKERS), access_token: secret }),
);

export const keyRequest = own(z.strictObject({ business }));

export const keyAnswer = own(
  z.object({ id: integer, key: z.string().describe("It is shown only this once") }),
);

export const passwordRequest = own(
  z.strictObject({ business, phone: z.string().max(250), password: newPassword }),
);

export const ordersQuery = z.object({
  business,
  page: z.coerce.number<string>().int().min(1).max(1e6).default(1),
});
