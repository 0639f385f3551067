import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { matchLanguage } from "~/domain/language";
import { LIMITS } from "~/domain/limits";
import { inLogScope } from "~/log/log.server";
import { loginRoutes } from "./accounts/login-routes";
import { profileRoutes } from "./accounts/profile-routes";
import { bannerRoutes } from "./banners/routes";
import { type ApiEnv, type Bindings, createRouter, servicesOf } from "./context";
import { couponRoutes } from "./coupons/routes";
import { deskRoutes } from "./desk/routes";
import { feedbackRoutes } from "./feedback/routes";
import { healthRoutes } from "./health";
import { hoursRoutes } from "./hours/routes";
import { menuRoutes } from "./menu/routes";
import { logScopeOf, observe } from "./observe";
import { DOCUMENT } from "./openapi";
import { businessRoutes } from "./operator/business-routes";
import { keyRoutes } from "./operator/key-routes";
import { requireKey } from "./operator/keys";
import { kitchenRoutes } from "./operator/order-routes";
import { hostRoutes } from "./operator/reservation-routes";
import { operatorRoutes } from "./operator/routes";
import { orderRoutes } from "./orders/routes";
import { sweep } from "./outbox/sweep";
import { paymentRoutes } from "./payments/routes";
import { webhookRoutes } from "./payments/webhook-routes";
import { pictureRoutes } from "./pictures/routes";
import { placeRoutes } from "./places/routes";
import { answerError, Refused } from "./refusals";
import { reservationRoutes } from "./reservations/routes";
import { statisticsRoutes } from "./statistics/routes";
import { trackingRoutes } from "./tracking/routes";
import { venueRoutes } from "./venues/routes";
import { endpointRoutes } from "./webhooks/routes";

const MEGABYTE = 1024 * 1024;
const WEBHOOK_BYTES = 256 * 1024;

function limitBody(maxSize: number): MiddlewareHandler<ApiEnv> {
  const onError = (): never => {
    const size = maxSize < MEGABYTE ? `${maxSize / 1024} KB` : `${maxSize / MEGABYTE} MB`;
    throw new Refused("too_large", `The body is larger than ${size}`);
  };
  return bodyLimit({ maxSize, onError });
}

const api = createRouter();

api.use(observe);
api.use(async (context, next) => {
  context.set("services", servicesOf(context.env));
  context.set("language", matchLanguage(context.req.header("lang") ?? ""));
  await next();
});
for (const path of ["/webapp/*", "/service/*", "/users/*", "/desk/*", "/send-otp", "/verify-otp"])
  api.use(path, limitBody(LIMITS.customerBodyBytes));
api.use("/webhooks/*", limitBody(WEBHOOK_BYTES));
api.use("/operator/*", requireKey, limitBody(LIMITS.importBytes));

for (const routes of [
  venueRoutes,
  menuRoutes,
  hoursRoutes,
  placeRoutes,
  orderRoutes,
  reservationRoutes,
  feedbackRoutes,
  trackingRoutes,
  couponRoutes,
  bannerRoutes,
  statisticsRoutes,
  pictureRoutes,
  loginRoutes,
  profileRoutes,
  paymentRoutes,
  webhookRoutes,
  operatorRoutes,
  businessRoutes,
  kitchenRoutes,
  hostRoutes,
  keyRoutes,
  endpointRoutes,
  deskRoutes,
  healthRoutes,
]) {
  api.route("/", routes);
}

for (const name of ["key", "deskKey", "token"])
  api.openAPIRegistry.registerComponent("securitySchemes", name, {
    type: "http",
    scheme: "bearer",
  });
api.doc31("/openapi.json", DOCUMENT);
api.notFound(() => answerError(new Refused("not_found", "There is no such call")));
api.onError(answerError);

export default {
  fetch: api.fetch,
  scheduled: ({ scheduledTime }, env) =>
    inLogScope(logScopeOf(env), () => sweep(servicesOf(env), scheduledTime)),
} satisfies ExportedHandler<Bindings>;
