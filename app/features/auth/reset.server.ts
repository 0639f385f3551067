import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/cloudflare";
import { z } from "zod";
import { readForm } from "~/edge/forms";
import { isSecret } from "~/edge/parameters";
import { replaceWith } from "~/edge/responses";
import { orErrorScreen } from "~/kit/api-errors.server";
import { readablePhone } from "~/kit/customer-text.server";
import { answerForm, type FormResult, parseForm, passwordField } from "~/kit/forms.server";
import { withNotice } from "~/kit/notices.server";
import { venuePath } from "~/kit/paths";
import { pageTitle, type Screen } from "~/kit/screen";
import { requireVenue } from "~/shop/guards.server";
import { isRefusal } from "~/v5/client/failures";
import { welcome } from "./login.server";

export interface ResetView extends Screen {
  /** Nothing, once the link has lapsed. */
  readonly phone: string | undefined;
  readonly loginPath: string;
}

/** The link's secret is exchanged for a cookie, so that no tracker sees it. Opening it does not use it up, since chat apps open links too. */
export async function loadReset(args: LoaderFunctionArgs): Promise<ResetView> {
  const { t, visitor, pageUrl, personalApi } = args.context;
  const venue = await requireVenue(args);
  const given = pageUrl.searchParams.get("secret");
  if (given !== null) {
    visitor.at(venue).resetSecret.set(isSecret(given) ? given : "");
    throw replaceWith(pageUrl.pathname);
  }
  const secret = visitor.at(venue).resetSecret.get();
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
  const { t, visitor, personalApi } = context;
  const venue = await requireVenue(args);
  const form = await readForm(request);
  return answerForm(t, form, async () => {
    const { newPassword } = parseForm(form, z.object({ newPassword: passwordField(t, "new") }));
    const secret = visitor.at(venue).resetSecret.get() ?? "";
    const login = await personalApi.accounts.resetPassword(venue, secret, newPassword);
    visitor.at(venue).resetSecret.clear();
    const next = withNotice(venuePath(venue.referenceId, "account"), "passwordChanged");
    return welcome({ context, venue, next }, login);
  });
}
