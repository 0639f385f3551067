import { createRoute } from "@hono/zod-openapi";
import type { MiddlewareHandler } from "hono";
import { z } from "zod";
import { pictureFormatOf } from "~/domain/picture-file";
import { doneAnswer } from "~/v5/contract/account";
import {
  backupAnswer,
  fileKey,
  filesAnswer,
  finishRestoreRequest,
  restoreAnswer,
  restoreRowsRequest,
  rowsAnswer,
  sqlName,
} from "~/v5/contract/backup";
import { OPERATOR_CALL, requirePlatformKey } from "../auth/operator-keys";
import { answers, byId, idInPath, json } from "../http/openapi";
import { type ApiEnv, createRouter } from "../http/router";
import { Refused } from "../runtime/refused";
import { isLocalRun } from "../runtime/services";
import { beginRestore, finishRestore, requireRestore, stageRows } from "./restore";
import { dropScratchTables } from "./scratch-tables";
import { beginBackup, pageOfBackup } from "./snapshot";

export const backupRoutes = createRouter();

const platformOnly: MiddlewareHandler<ApiEnv> = (context, next) => {
  requirePlatformKey(context);
  context.header("Cache-Control", "no-store");
  return next();
};

const PLATFORM_CALL = { ...OPERATOR_CALL, middleware: platformOnly };
const byKey = z.object({ key: fileKey });

backupRoutes.openapi(
  createRoute({
    ...PLATFORM_CALL,
    method: "post",
    path: "/operator/backups",
    summary: "Copy the database as it is at this moment, and give the shop's secrets",
    responses: answers(backupAnswer),
  }),
  async (context) => context.json(await beginBackup(context.env), 200),
);

backupRoutes.openapi(
  createRoute({
    ...PLATFORM_CALL,
    method: "get",
    path: "/operator/backups/{id}/rows",
    summary: "A page of one table of that copy",
    request: { params: byId, query: z.object({ table: sqlName, after: idInPath.default(0) }) },
    responses: answers(rowsAnswer),
  }),
  async (context) => {
    const { table, after } = context.req.valid("query");
    return context.json(
      await pageOfBackup(context.env.DB, context.req.valid("param").id, table, after),
      200,
    );
  },
);

backupRoutes.openapi(
  createRoute({
    ...PLATFORM_CALL,
    method: "post",
    path: "/operator/backups/{id}/end",
    summary: "Drop that copy, or the rows of a restore that was given up",
    request: { params: byId },
    responses: answers(doneAnswer),
  }),
  async (context) => {
    await dropScratchTables(context.env.DB, (id) => id === context.req.valid("param").id);
    return context.json({ error: 0 }, 200);
  },
);

backupRoutes.openapi(
  createRoute({
    ...PLATFORM_CALL,
    method: "get",
    path: "/operator/files",
    summary: "A page of the bucket's keys",
    request: { query: z.object({ cursor: z.string().max(4000).optional() }) },
    responses: answers(filesAnswer),
  }),
  async (context) => {
    const page = await context.env.FILES.list({ cursor: context.req.valid("query").cursor });
    const keys = page.objects.map(({ key }) => key);
    return context.json({ keys, cursor: page.truncated ? page.cursor : null }, 200);
  },
);

backupRoutes.openapi(
  createRoute({
    ...PLATFORM_CALL,
    method: "get",
    path: "/operator/files/content",
    summary: "One file of the bucket",
    request: { query: byKey },
    responses: { 200: { description: "The file" } },
  }),
  async (context) => {
    const file = await context.env.FILES.get(context.req.valid("query").key);
    if (!file) throw new Refused("not_found", "There is no such file");
    return context.body(file.body, 200, { "Content-Type": "application/octet-stream" });
  },
);

backupRoutes.openapi(
  createRoute({
    ...PLATFORM_CALL,
    method: "post",
    path: "/operator/restores",
    summary: "Begin a restore into a shop that has no venue",
    responses: answers(restoreAnswer),
  }),
  async (context) =>
    context.json(
      { ...(await beginRestore(context.env.DB)), is_trial: isLocalRun(context.env) },
      200,
    ),
);

backupRoutes.openapi(
  createRoute({
    ...PLATFORM_CALL,
    method: "post",
    path: "/operator/restores/{id}/rows",
    summary: "Add rows to a restore",
    request: { params: byId, body: json(restoreRowsRequest) },
    responses: answers(doneAnswer),
  }),
  async (context) => {
    const { table, rows, encryption_key } = context.req.valid("json");
    await stageRows(context.env, context.req.valid("param").id, table, rows, encryption_key);
    return context.json({ error: 0 }, 200);
  },
);

backupRoutes.openapi(
  createRoute({
    ...PLATFORM_CALL,
    method: "post",
    path: "/operator/restores/{id}/files",
    summary: "Put the file in the body into the bucket",
    request: { params: byId, query: byKey },
    responses: answers(doneAnswer),
  }),
  async (context) => {
    await requireRestore(context.env.DB, context.req.valid("param").id);
    const bytes = new Uint8Array(await context.req.arrayBuffer());
    const format = pictureFormatOf(bytes);
    const httpMetadata = format ? { contentType: `image/${format}` } : {};
    await context.env.FILES.put(context.req.valid("query").key, bytes, { httpMetadata });
    return context.json({ error: 0 }, 200);
  },
);

backupRoutes.openapi(
  createRoute({
    ...PLATFORM_CALL,
    method: "post",
    path: "/operator/restores/{id}/finish",
    summary: "Switch the shop to the restored rows, all at once",
    request: { params: byId, body: json(finishRestoreRequest) },
    responses: answers(doneAnswer),
  }),
  async (context) => {
    await finishRestore(context.env.DB, context.req.valid("param").id, context.req.valid("json"));
    return context.json({ error: 0 }, 200);
  },
);
