import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/cloudflare";
import type { Venue } from "~/domain/venue";
import { readForm } from "~/edge/forms";
import { checkedReturnAddress } from "~/edge/parameters";
import { errorScreen, replaceWith } from "~/edge/responses";
import { venuePath } from "~/kit/paths";
import { pageTitle, type Screen } from "~/kit/screen";
import { consentAt, consentQuestion, saveConsent } from "~/shop/consent.server";
import { requireVenue } from "~/shop/guards.server";
import { APPEARANCES } from "~/visitor/cookies.server";

export interface SettingsView extends Screen {
  readonly path: string;
  /** Nothing, where the venue has fixed its theme. */
  readonly darkMode: Venue["darkMode"] | undefined;
  readonly consent:
    | { readonly question: string; readonly isGiven: boolean | undefined }
    | undefined;
}

export async function loadSettings(args: LoaderFunctionArgs): Promise<SettingsView> {
  const { context } = args;
  const venue = await requireVenue(args);
  const question = consentQuestion(context, venue);
  return {
    title: pageTitle(context.t("more.settings"), venue.name),
    path: venuePath(venue.referenceId, "settings"),
    darkMode:
      venue.darkMode === "auto"
        ? (context.visitor.preferences.get().darkMode ?? "auto")
        : undefined,
    consent: question ? { question, isGiven: consentAt(context, venue) } : undefined,
  };
}

export async function settingsAction(args: ActionFunctionArgs): Promise<Response> {
  const { context, request } = args;
  const venue = await requireVenue(args);
  const form = await readForm(request);
  const intent = form.get("intent");
  const darkMode = APPEARANCES.find((each) => intent === `dark-${each}`);
  if (darkMode) context.visitor.preferences.change({ darkMode });
  else if (intent === "allow-tracking" || intent === "refuse-tracking")
    saveConsent(context, venue, intent === "allow-tracking");
  else throw errorScreen(400);
  return replaceWith(
    checkedReturnAddress(form.get("returnTo"), request, venuePath(venue.referenceId, "settings")),
  );
}
