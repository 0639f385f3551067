import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/cloudflare";
import { z } from "zod";
import { RESET_LINK_MS } from "~/domain/account";
import { schemaCookie } from "~/edge/cookies/schema-cookie.server";
import { readForm } from "~/edge/forms";
import { isSecret } from "~/edge/parameters";
import { replaceWith } from "~/edge/responses";
import { isRefusal } from "~/v5/client/failures";
import { readablePhone } from "../account/details.server";
import { answerForm, type FormResult } from "../forms/answer.server";
import { FieldReader } from "../forms/field-reader.server";
import { withNotice } from "../shell/notices.server";
import { pageTitle, type Screen } from "../shell/screen";
import { orErrorScreen } from "../venue/api-errors.server";
import { requireVenue } from "../venue/guards.server";
import { venuePath } from "../venue/paths";
import { welcome } from "./login.server";

export interface ResetView extends Screen {
  /** Nothing, once the link has lapsed. */
  readonly phone: string | undefined;
  readonly loginPath: string;
}

const RESET_COOKIE = schemaCookie<{ businessId: number; secret: string }>(
  z.object({ businessId: z.int(), secret: z.string() }),
  { name: "sufra_reset", lastsMs: RESET_LINK_MS },
);

/** The link's secret is exchanged for a cookie, so that no tracker sees it. Opening it does not use it up, since chat apps open links too. */
export async function loadReset(args: LoaderFunctionArgs): Promise<ResetView> {
  const { t, cookies, pageUrl, personalApi } = args.context;
  const venue = await requireVenue(args);
  const given = pageUrl.searchParams.get("secret");
  if (given !== null) {
    cookies.write(RESET_COOKIE, {
      businessId: venue.businessId,
      secret: isSecret(given) ? given : "",
    });
    throw replaceWith(pageUrl.pathname);
  }
  const secret = cookies.readAt(venue, RESET_COOKIE)?.secret;
  const check = async (link: string): Promise<string | undefined> =>
    personalApi.accounts.checkResetLink(venue, link).catch((error: unknown) => {
      if (!isRefusal(error, "reset_link_lapsed")) throw error;
      return undefined;
    });
  const phone = secret && (await orErrorScreen(args.context, check(secret)));
  return {
    title: pageTitle(t("reset.title"), venue.name),
    phone: phone ? readablePhone(phone) : undefined,
    loginPath: venuePath(venue.referenceId, "login"),
  };
}

export async function resetAction(args: ActionFunctionArgs): Promise<FormResult> {
  const { context, request } = args;
  const { t, cookies, personalApi } = context;
  const venue = await requireVenue(args);
  const form = await readForm(request);
  return answerForm(t, form, async () => {
    const fields = new FieldReader(t, form);
    const password = fields.password("newPassword", true);
    fields.requireValid();
    const secret = cookies.readAt(venue, RESET_COOKIE)?.secret ?? "";
    const login = await personalApi.accounts.resetPassword(venue, secret, password);
    cookies.clear(RESET_COOKIE);
    const next = withNotice(venuePath(venue.referenceId, "account"), "passwordChanged");
    return welcome({ context, venue, next }, login);
  });
}
