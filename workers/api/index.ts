import { except } from "hono/combine";
import { matchLanguage } from "~/domain/language";
import { LIMITS } from "~/domain/limits";
import { inLogScope } from "~/log/log.server";
import { loginRoutes } from "./accounts/login-routes";
import { profileRoutes } from "./accounts/profile-routes";
import { requireKey } from "./auth/operator-keys";
import { backupRoutes } from "./backups/routes";
import { bannerRoutes } from "./banners/routes";
import { followRoutes } from "./checkout/follow-routes";
import { orderRoutes } from "./checkout/order-routes";
import { reservationRoutes } from "./checkout/reservation-routes";
import { couponRoutes } from "./coupons/routes";
import { deskCustomerRoutes } from "./desk/customer-routes";
import { deskListRoutes } from "./desk/list-routes";
import { deskRoutes } from "./desk/routes";
import { deskStockRoutes } from "./desk/stock-routes";
import { deskTabRoutes } from "./desk/tab-routes";
import { feedbackRoutes } from "./feedback/routes";
import { groupRoutes } from "./groups/routes";
import { healthRoutes } from "./health/routes";
import { hoursRoutes } from "./hours/routes";
import { errorResponse } from "./http/error-response";
import { limitBody } from "./http/limit-body";
import { logScopeOf, observe } from "./http/observe";
import { DOCUMENT } from "./http/openapi";
import { requireHttps } from "./http/require-https";
import { createRouter } from "./http/router";
import { invitationRoutes } from "./invitations/routes";
import { runAddedJobs } from "./jobs/run";
import { sweep } from "./jobs/sweep";
import { menuRoutes } from "./menu/routes";
import { operatorCustomerRoutes } from "./operator/customer-routes";
import { gatewayKeyRoutes } from "./operator/gateway-routes";
import { keyRoutes } from "./operator/key-routes";
import { operatorOrderRoutes } from "./operator/order-routes";
import { operatorReservationRoutes } from "./operator/reservation-routes";
import { gatewayNoticeRoutes } from "./payments/notice-routes";
import { paymentRoutes } from "./payments/routes";
import { pictureRoutes } from "./pictures/routes";
import { placeRoutes } from "./places/routes";
import { publishingRoutes } from "./publishing/routes";
import { venueRoutes } from "./restaurant/routes";
import { Refused } from "./runtime/refused";
import { type Bindings, servicesOf } from "./runtime/services";
import { statisticsRoutes } from "./statistics/routes";
import { tabRoutes } from "./tabs/routes";
import { trackingRoutes } from "./tracking/routes";
import { webhookRoutes } from "./webhooks/routes";

const WEBHOOK_BYTES = 256 * 1024;
const PICTURES = "/operator/pictures";
const RESTORES = "/operator/restores/*";

const api = createRouter();

api.use(observe, requireHttps);
api.use(async (context, next) => {
  context.set("services", servicesOf(context.env));
  context.set("language", matchLanguage(context.req.header("lang") ?? ""));
  await next();
});
api.use(runAddedJobs);
for (const path of ["/webapp/*", "/service/*", "/users/*", "/desk/*", "/send-otp", "/verify-otp"])
  api.use(path, limitBody(LIMITS.customerBodyBytes));
api.use("/webhooks/*", limitBody(WEBHOOK_BYTES));
api.use("/operator/*", requireKey, except([RESTORES, PICTURES], limitBody(LIMITS.importBytes)));
api.use(PICTURES, limitBody(LIMITS.photoBytes));
api.use(RESTORES, limitBody(LIMITS.restoreBytes));

for (const routes of [
  venueRoutes,
  menuRoutes,
  hoursRoutes,
  placeRoutes,
  orderRoutes,
  followRoutes,
  groupRoutes,
  tabRoutes,
  invitationRoutes,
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
  gatewayNoticeRoutes,
  publishingRoutes,
  gatewayKeyRoutes,
  operatorOrderRoutes,
  operatorReservationRoutes,
  keyRoutes,
  webhookRoutes,
  operatorCustomerRoutes,
  backupRoutes,
  deskRoutes,
  deskListRoutes,
  deskStockRoutes,
  deskTabRoutes,
  deskCustomerRoutes,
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
api.notFound(() => errorResponse(new Refused("not_found", "There is no such call")));
api.onError(errorResponse);

export default {
  fetch: api.fetch,
  scheduled: ({ scheduledTime }, env) =>
    inLogScope(logScopeOf(env), () => sweep(servicesOf(env), scheduledTime)),
} satisfies ExportedHandler<Bindings>;
