import { createRoute } from "@hono/zod-openapi";
import { businessQuery } from "~/v5/contract/operator";
import {
  deletionAnswer,
  deletionRequest,
  pictureAnswer,
  publishAnswer,
  publishedAnswer,
  publishedQuery,
  publishRequest,
  versionsAnswer,
} from "~/v5/contract/publishing";
import { OPERATOR_CALL, requireBusiness, requirePlatformKey } from "../auth/operator-keys";
import { answers, byPage, json } from "../http/openapi";
import { createRouter } from "../http/router";
import { storePicture } from "../pictures/store";
import { deleteBusiness } from "./delete-business";
import { pageOfVersions, publishedSource } from "./history";
import { publishVenue } from "./publish";

export const publishingRoutes = createRouter();

publishingRoutes.openapi(
  createRoute({
    ...OPERATOR_CALL,
    method: "post",
    path: "/operator/pictures",
    summary: "Store the picture in the body: WebP, PNG or JPEG",
    responses: answers(pictureAnswer),
  }),
  async (context) => {
    const bytes = new Uint8Array(await context.req.arrayBuffer());
    return context.json({ name: await storePicture(context.var.services.files, bytes) }, 200);
  },
);

publishingRoutes.openapi(
  createRoute({
    ...OPERATOR_CALL,
    method: "post",
    path: "/operator/venues",
    summary: "Publish a venue file, as a new business or a new version of one",
    request: { body: json(publishRequest) },
    responses: answers(publishAnswer),
  }),
  async (context) =>
    context.json(
      await publishVenue(
        context.var.services,
        context.req.valid("json"),
        context.var.ownedBusinessId,
      ),
      200,
    ),
);

publishingRoutes.openapi(
  createRoute({
    ...OPERATOR_CALL,
    method: "get",
    path: "/operator/venues/{business}",
    summary: "A business's published venue file, or an earlier version of it",
    request: { params: businessQuery, query: publishedQuery },
    responses: answers(publishedAnswer),
  }),
  async (context) => {
    const businessId = await requireBusiness(context, context.req.valid("param").business);
    return context.json(
      await publishedSource(context.var.services, businessId, context.req.valid("query")),
      200,
    );
  },
);

publishingRoutes.openapi(
  createRoute({
    ...OPERATOR_CALL,
    method: "get",
    path: "/operator/venues/{business}/versions",
    summary: "A business's versions, newest first, with what changed in each",
    request: { params: businessQuery, query: byPage },
    responses: answers(versionsAnswer),
  }),
  async (context) => {
    const businessId = await requireBusiness(context, context.req.valid("param").business);
    return context.json(
      await pageOfVersions(context.var.services.db, businessId, context.req.valid("query").page),
      200,
    );
  },
);

publishingRoutes.openapi(
  createRoute({
    ...OPERATOR_CALL,
    method: "post",
    path: "/operator/venues/{business}/delete",
    summary: "Delete a business and all that it has stored, with the platform key",
    request: { params: businessQuery, body: json(deletionRequest) },
    responses: answers(deletionAnswer),
  }),
  async (context) => {
    requirePlatformKey(context);
    const businessId = await requireBusiness(context, context.req.valid("param").business);
    return context.json(
      await deleteBusiness(context.var.services, businessId, context.req.valid("json")),
      200,
    );
  },
);
