import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { pictureName } from "~/v5/contract/publishing";
import { createRouter } from "../http/router";
import { Refused } from "../runtime/refused";
import { pictureKey } from "./store";

export const pictureRoutes = createRouter();

pictureRoutes.openapi(
  createRoute({
    method: "get",
    path: "/pictures/{name}",
    summary: "A venue's picture, as it was uploaded",
    "x-sufra": true,
    request: { params: z.object({ name: pictureName }) },
    responses: { 200: { description: "The picture" } },
  }),
  async (context) => {
    const picture = await context.var.services.files.get(
      pictureKey(context.req.valid("param").name),
    );
    if (!picture) throw new Refused("not_found", "There is no such picture");
    const headers = new Headers({ "Cache-Control": "public, max-age=31536000, immutable" });
    picture.writeHttpMetadata(headers);
    return new Response(picture.body, { headers });
  },
);
