import { LIMITS, MEGABYTE } from "~/domain/limits";
import type { RequestContext } from "~/edge/context";
import { ApiRefusal, isRefusal } from "~/v5/client/failures";
import type { Owner } from "./owner.server";

/** The API turns it, scales it down and strips it, as it does a photo from `sufra import`. */
export async function storePhoto(
  { t }: RequestContext,
  { api }: Owner,
  photo: Blob,
): Promise<{ name: string } | { problem: string }> {
  const tooLarge = (bytes = LIMITS.photoBytes): { problem: string } => ({
    problem: t("owner.photoTooLarge", {
      limit: bytes / MEGABYTE,
      pixels: LIMITS.picturePixels / 1e6,
    }),
  });
  if (photo.size > LIMITS.photoBytes) return tooLarge();
  try {
    return { name: await api.storePicture(photo) };
  } catch (error) {
    if (!(error instanceof ApiRefusal)) throw error;
    if (isRefusal(error, "too_large")) return tooLarge(error.facts.limit);
    if (isRefusal(error, "too_many_pixels")) return tooLarge();
    if (isRefusal(error, "picture_heic")) return { problem: t("owner.heicPhoto") };
    return {
      problem: t(
        isRefusal(error, "picture_unreadable") ? "owner.notAPhoto" : "problem.venueUnreachable",
      ),
    };
  }
}
