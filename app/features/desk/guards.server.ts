import { z } from "zod";
import { DAY_MS } from "~/domain/duration";
import type { RequestContext } from "~/edge/context";
import { schemaCookie } from "~/edge/cookies/schema-cookie.server";
import { isSecret } from "~/edge/parameters";
import { errorScreen, seeOther } from "~/edge/responses";
import type { DeskClient } from "~/v5/client/desk-client.server";
import { Invalid } from "../forms/answer.server";
import { DESK_PATHS } from "./paths";

const DESK_COOKIE = schemaCookie<string>(z.string(), { name: "sufra_desk", lastsMs: 400 * DAY_MS });

/** A venue's own domain may run that owner's scripts, which must not reach a desk. */
export function requirePlatformHost({ isPlatformHost }: RequestContext): void {
  if (!isPlatformHost) throw errorScreen(404);
}

/** The desk that this browser has the key to. Without one, or once it is revoked, it asks for a key. */
export function requireDesk(context: RequestContext): DeskClient {
  requirePlatformHost(context);
  const token = context.cookies.read(DESK_COOKIE);
  if (!token) throw seeOther(DESK_PATHS.open);
  const onDenied = (): never => {
    closeDesk(context);
    throw seeOther(DESK_PATHS.open);
  };
  return context.personalApi.as({ token, onDenied }).desk;
}

/** Exchanges a key for a cookie, or throws why not. */
export async function openDesk(
  { personalApi, cookies, t }: RequestContext,
  typed: string,
): Promise<void> {
  const token = typed.trim();
  const onDenied = (): never => {
    throw new Invalid([{ message: t("desk.wrongKey"), fieldId: "key" }]);
  };
  if (!isSecret(token)) onDenied();
  await personalApi.as({ token, onDenied }).desk.board();
  cookies.write(DESK_COOKIE, token);
}

export function closeDesk({ cookies }: RequestContext): void {
  cookies.clear(DESK_COOKIE);
}
