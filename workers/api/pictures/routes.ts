import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { withoutMetadata } from "~/domain/picture-metadata";
import { pictureName } from "~/v5/contract/publishing";
import { createRouter } from "../http/router";
import { Refused } from "../runtime/refused";
import { pictureKey } from "./store";

export const pictureRoutes = createRouter();

pictureRoutes.openapi(
  createRoute({
    method: "get",
    path: "/pictures/{name}",
    summary: "A venue's picture, without its metadata",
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
    // An older release stored pictures as they came, with where they were taken.
    return new Response(withoutMetadata(new Uint8Array(await picture.arrayBuffer())), { headers });
  },
);
