import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { translatorFor } from "~/edge/language/translator.server";
import { type TableCode, tableCodesOf } from "~/exporting/table-codes";
import { venueFile } from "~/v5/venue-file/venue";
import type { OwnerScreen } from "./frame";
import { ownerScreen, requireVenue, siteOf } from "./owner.server";

export interface CodesView extends OwnerScreen {
  readonly codes: readonly TableCode[];
}

export async function loadCodes({ context }: LoaderFunctionArgs): Promise<CodesView> {
  const venue = await requireVenue(context);
  const file = venueFile.parse({ ...venue.source, menu: [] });
  const codes = await tableCodesOf(
    file,
    siteOf(context, venue),
    async (language) => (await translatorFor(language)).t,
  );
  return { ...ownerScreen(context, venue, context.t("owner.codes")), codes };
}
