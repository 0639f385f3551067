import { type ActionFunctionArgs, data, type LoaderFunctionArgs } from "@remix-run/cloudflare";
import { LIMITS } from "~/domain/limits";
import { readForm } from "~/edge/forms";
import { matchPhotos } from "~/importing/match-photos";
import { answerForm, type FormResult, formAnswer, Invalid } from "~/kit/forms.server";
import type { Change } from "~/v5/contract/publishing";
import { itemsOf } from "~/v5/venue-file/source";
import { changeViews } from "../changes.server";
import type { OwnerScreen } from "../frame";
import {
  fetchVenue,
  ownerScreen,
  requireOwner,
  requireSameBusiness,
  requireVenue,
} from "../owner.server";
import { storePhoto } from "../photo.server";
import { originOf, saveVenue } from "../save.server";
import { newReport, remarksOf } from "./report.server";
import type { PhotosAnswer } from "./view";

export async function loadPhotos({ context }: LoaderFunctionArgs): Promise<OwnerScreen> {
  return ownerScreen(context, await requireVenue(context), context.t("owner.photos"));
}

/** Gives each photo to the item that its file is named after. One that cannot be used holds none of the others up. */
export async function photosAction({ context, request }: ActionFunctionArgs): Promise<FormResult> {
  const { t } = context;
  requireOwner(context);
  const form = await readForm(request);
  return answerForm(t, form, async () => {
    const owner = requireSameBusiness(context, form);
    const files = form
      .getAll("photos")
      .filter((file) => file instanceof File && file.name) as File[];
    form.set("photos", "");
    if (files.length === 0 || files.length > LIMITS.uploadedPhotos)
      throw new Invalid([
        { message: t("owner.photoCount", { limit: LIMITS.uploadedPhotos }), field: "photos" },
      ]);
    const venue = await fetchVenue(context, owner);
    const report = newReport(context);
    const matches = matchPhotos(
      files.map(({ name }) => name),
      venue.source,
      report,
    );
    const pictures = new Map<string, string>();
    const changes: Change[] = [];
    for (const file of files) {
      const item = matches.get(file.name);
      if (!item) continue;
      const stored = await storePhoto(context, owner, file);
      if ("problem" in stored) {
        report.remark(stored.problem, file.name);
        continue;
      }
      pictures.set(venue.keyOf(item), stored.name);
      changes.push({
        action: "changed",
        kind: "item",
        key: venue.keyOf(item),
        name: venue.word(item.name),
        settings: [],
      });
    }
    form.set("stored", JSON.stringify([...pictures]));
    await saveVenue(context, owner, {
      origin: originOf(context, form),
      edit(latest) {
        for (const item of itemsOf(latest.source)) {
          const picture = pictures.get(latest.keyOf(item));
          if (picture) item.picture = picture;
        }
      },
    });
    const outcome = {
      changes: changeViews(context, venue, changes),
      changeCount: changes.length,
      remarks: remarksOf(report),
    };
    return data({ ...formAnswer(new FormData()), outcome } satisfies PhotosAnswer);
  });
}
