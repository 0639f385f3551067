import { type ActionFunctionArgs, data, type LoaderFunctionArgs } from "@remix-run/cloudflare";
import { readForm } from "~/edge/forms";
import { seeOther } from "~/edge/responses";
import { orErrorScreen } from "~/kit/api-errors.server";
import {
  answerForm,
  type FormResult,
  formAnswer,
  requireId,
  requireIntent,
} from "~/kit/forms.server";
import { instantLabel } from "~/kit/time-labels.server";
import { DESK_PATHS } from "../desk/paths";
import type { OwnerScreen } from "./frame";
import {
  ownerScreen,
  requireOwner,
  requireSameBusiness,
  requireVenue,
  withOutcome,
} from "./owner.server";
import { OWNER_PATHS } from "./paths";

export interface DesksView extends OwnerScreen {
  readonly branches: readonly {
    readonly id: string;
    readonly name: string;
    readonly keys: readonly { readonly id: number; readonly made: string }[];
  }[];
}

export async function loadDesks({ context }: LoaderFunctionArgs): Promise<DesksView> {
  const { api, business } = requireOwner(context);
  const [venue, keys] = await Promise.all([
    requireVenue(context),
    orErrorScreen(context, api.keys(business)),
  ]);
  return {
    ...ownerScreen(context, venue, context.t("owner.desks")),
    branches: venue.source.branches.map(({ id, name }) => ({
      id,
      name: venue.word(name),
      keys: keys
        .filter(({ branch }) => branch === id)
        .map((key) => ({
          id: key.id,
          made: key.created_at
            ? instantLabel(context, venue, Date.parse(key.created_at), "fullDateAndTime")
            : "",
        })),
    })),
  };
}

/** A new link comes back in the form's answer, and is never in an address or a cookie. */
export async function desksAction({ context, request }: ActionFunctionArgs): Promise<FormResult> {
  const { t, pageUrl } = context;
  requireOwner(context);
  const form = await readForm(request);
  return answerForm(t, form, async () => {
    const { api, business } = requireSameBusiness(context, form);
    requireIntent(t, form, "make", "revoke");
    if (form.get("intent") === "make") {
      const { id, key } = await api.makeDeskKey(business, String(form.get("branch")));
      form.set("made", String(id));
      form.set("link", `${pageUrl.origin}${DESK_PATHS.open}?key=${key}`);
      return data(formAnswer(form));
    }
    // The API would answer a key that has gone as it does a stranger's, which would log the owner out.
    const revoked = (await api.keys(business)).find(
      ({ id, branch }) => branch && id === requireId(form, "key"),
    );
    if (revoked) await api.revokeKey(revoked.id);
    return seeOther(withOutcome(OWNER_PATHS.desks, "revoked"));
  });
}
