import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/cloudflare";
import { readForm } from "~/edge/forms";
import { formatInstant } from "~/edge/language/formats.server";
import { pageNumberIn } from "~/edge/parameters";
import { seeOther } from "~/edge/responses";
import { orErrorScreen } from "~/kit/api-errors.server";
import { answerForm, type FormResult, Invalid, requireId, requireIntent } from "~/kit/forms.server";
import type { ChangeView } from "./change-list";
import { changeViews } from "./changes.server";
import type { OwnerScreen } from "./frame";
import {
  fetchVenue,
  ownerScreen,
  requireOwner,
  requireSameBusiness,
  requireVenue,
  withOutcome,
} from "./owner.server";
import { OWNER_PATHS } from "./paths";
import { saveVenue } from "./save.server";
import { joined } from "./summaries.server";

export interface HistoryView extends OwnerScreen {
  readonly versions: readonly {
    readonly number: number;
    readonly when: string;
    readonly changes: readonly ChangeView[];
    readonly changeCount: number;
  }[];
  readonly page: number;
  readonly hasMore: boolean;
}

/** Only the platform's key changes these, so a version is restored without them. */
const PLATFORM_SETTINGS = ["domain", "suspended"];

export async function loadHistory({ context }: LoaderFunctionArgs): Promise<HistoryView> {
  const { t, language, pageUrl } = context;
  const { api, business } = requireOwner(context);
  const page = pageNumberIn(pageUrl);
  const venue = await requireVenue(context);
  const { versions, has_more } = await orErrorScreen(context, api.versions(business, page));
  return {
    ...ownerScreen(context, venue, t("owner.history")),
    versions: versions.map(({ version, published_at, origin, changes, change_count = 0 }) => ({
      number: version,
      when: joined(
        formatInstant(Date.parse(published_at), "fullDateAndTime", {
          language,
          timeZone: venue.timeZone,
        }),
        origin && t(`owner.origin_${origin.kind}`, { number: origin.id }),
      ),
      changes: changeViews(context, venue, changes),
      changeCount: change_count,
    })),
    page,
    hasMore: has_more,
  };
}

/** Publishes an earlier version again, as a new one, so that this too can be undone. */
export async function restoreAction({ context, request }: ActionFunctionArgs): Promise<FormResult> {
  const { t } = context;
  requireOwner(context);
  const form = await readForm(request);
  return answerForm(t, form, async () => {
    const owner = requireSameBusiness(context, form);
    requireIntent(t, form, "restore");
    const earlier = await fetchVenue(context, owner, requireId(form, "restore"));
    await saveVenue(context, owner, {
      origin: { kind: "restore", id: String(earlier.published.version) },
      edit({ source, published }) {
        if (published.version !== requireId(form, "version"))
          throw new Invalid([{ message: t("owner.savedMeanwhile") }]);
        for (const setting of Object.keys({ ...earlier.source, ...source }))
          if (!PLATFORM_SETTINGS.includes(setting)) source[setting] = earlier.source[setting];
        published.pictures = earlier.published.pictures;
      },
    });
    return seeOther(withOutcome(OWNER_PATHS.history, "restored"));
  });
}
