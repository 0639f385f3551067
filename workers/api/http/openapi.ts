import type { RouteConfig } from "@hono/zod-openapi";
import { z } from "zod";
import { refusal } from "~/v5/contract/refusal";

interface Json<Schema> {
  description: string;
  required: true;
  content: { "application/json": { schema: Schema } };
}

export function json<Schema extends z.ZodType>(schema: Schema, description = ""): Json<Schema> {
  return { description, required: true, content: { "application/json": { schema } } };
}

/** A call's responses: its answer, or a refusal. */
export function answers<Schema extends z.ZodType>(
  schema: Schema,
): { 200: Omit<Json<Schema>, "required"> } & RouteConfig["responses"] {
  return {
    200: { description: "Success", content: json(schema).content },
    default: { description: "A refusal, named by its code", content: json(refusal).content },
  };
}

export const idInPath = z.coerce.number<string>().int().nonnegative();

export const byId = z.object({ id: idInPath });

/** An id opens nothing by itself: `ref` is the secret of an order, a reservation or a payment. */
export const bySecret = byId.extend({ ref: z.string() });

export const DOCUMENT = {
  openapi: "3.1.0",
  info: {
    title: "The v5 API, as Sufra uses it",
    version: "5",
    description: [
      "Whatever is marked `x-sufra` is not defined by v5: it is Sufra's own, and another server",
      "must match it. Amounts are decimal major units. Callers send the headers `webapp: true`,",
      "`version: 5`, `lang` and `current-time`; `lang` picks the language of names.",
    ].join(" "),
  },
};

export const pageInQuery = z.coerce.number<string>().int().min(1).max(1e6);

export const byPage = z.object({ page: pageInQuery.default(1) });

export const NEEDS_TOKEN = { security: [{ token: [] }] };

/** A call that takes one JSON body. */
export function post<Path extends string, Body extends z.ZodType, Answer extends z.ZodType>(
  path: Path,
  summary: string,
  body: Body,
  answer: Answer,
  more: Pick<RouteConfig, "security"> & { "x-sufra"?: true } = {},
): {
  method: "post";
  path: Path;
  summary: string;
  request: { body: Json<Body> };
  responses: ReturnType<typeof answers<Answer>>;
} {
  return {
    ...more,
    method: "post",
    path,
    summary,
    request: { body: json(body) },
    responses: answers(answer),
  };
}

/** One of Sufra's own calls, which takes parameters in its path and one JSON body. */
export function ownPost<
  Path extends string,
  Params extends z.ZodObject,
  Body extends z.ZodType,
  Answer extends z.ZodType,
>(
  path: Path,
  summary: string,
  params: Params,
  body: Body,
  answer: Answer,
  more: Pick<RouteConfig, "security"> = {},
): Omit<ReturnType<typeof post<Path, Body, Answer>>, "request"> & {
  request: { params: Params; body: Json<Body> };
} {
  const call = post(path, summary, body, answer, { ...more, "x-sufra": true });
  return { ...call, request: { ...call.request, params } };
}
