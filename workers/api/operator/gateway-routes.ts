import { gatewayAnswer, gatewayRequest } from "~/v5/contract/operator";
import { OPERATOR_CALL, requireBusiness } from "../auth/operator-keys";
import { saveGatewayKeys, webhookPath, webhookUrl } from "../gateways/accounts";
import { post } from "../http/openapi";
import { createRouter } from "../http/router";

export const gatewayKeyRoutes = createRouter();

gatewayKeyRoutes.openapi(
  post(
    "/operator/gateways",
    "Store a business's keys for a gateway, encrypted",
    gatewayRequest,
    gatewayAnswer,
    OPERATOR_CALL,
  ),
  async (context) => {
    const request = context.req.valid("json");
    const businessId = await requireBusiness(context, request.business);
    const keys = {
      secretKey: request.secret_key,
      webhookSecret: request.gateway === "stripe" ? request.webhook_secret : undefined,
    };
    await saveGatewayKeys(context.var.services, businessId, request.gateway, keys);
    return context.json(
      {
        webhook_path: webhookPath(businessId, request.gateway),
        webhook_url: webhookUrl(context.env, businessId, request.gateway),
      },
      200,
    );
  },
);
