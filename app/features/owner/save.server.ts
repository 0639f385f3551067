import { fingerprint } from "~/domain/text";
import type { RequestContext } from "~/edge/context";
import { Invalid } from "~/kit/forms.server";
import type { Problem } from "~/kit/refusals.server";
import { ApiRefusal, isRefusal } from "~/v5/client/failures";
import type { Origin } from "~/v5/contract/publishing";
import { checkVenueFile } from "~/v5/venue-file/check";
import type { FileProblem } from "~/v5/venue-file/problems";
import { itemsOf, recordsIn } from "~/v5/venue-file/source";
import { fetchVenue, type OwnedVenue, type Owner } from "./owner.server";

const MOST_TRIES = 10;

interface Save {
  readonly origin: Origin;
  /** Changes the venue in place. It runs again on the newer version, if someone else saves first. */
  edit(venue: OwnedVenue): void | Promise<void>;
  /** Words a rule of the venue file that the edit has broken. */
  explain?(problem: FileProblem): Problem | undefined;
}

/** A form that is sent again has the same origin, by which the version that it made is known. */
export function originOf(
  { pageUrl }: RequestContext,
  form: FormData,
  kind: Origin["kind"] = "pages",
): Origin {
  const fields = [...form].map(([name, value]) => [
    name,
    typeof value === "string" ? value : value.size,
  ]);
  return { kind, id: fingerprint(JSON.stringify([pageUrl.href, fields])) };
}

/** Publishes an edit of the latest version, by the call that `sufra import` makes. */
export async function saveVenue(
  context: RequestContext,
  owner: Owner,
  { origin, edit, explain }: Save,
): Promise<void> {
  let venue = await fetchVenue(context, owner);
  for (let tries = 1; ; tries++) {
    const { source, published } = venue;
    if (published.origin?.kind === origin.kind && published.origin.id === origin.id) return;
    const before = JSON.stringify([source, published.pictures]);
    await edit(venue);
    if (JSON.stringify([source, published.pictures]) === before) return;
    try {
      return await owner.api.publish({
        venue: source,
        pictures: picturesIn(venue),
        base_version: published.version,
        origin,
      });
    } catch (error) {
      const isConflict = isRefusal(error, "conflict");
      if (!(error instanceof ApiRefusal && (isConflict || isRefusal(error, "invalid_request"))))
        throw error;
      if (isConflict) venue = await fetchVenue(context, owner);
      if (venue.published.version > published.version && tries < MOST_TRIES) continue;
      const { problems = [{ path: [], message: error.message }] } = checkVenueFile(source);
      throw new Invalid(
        problems.map(
          (problem) =>
            explain?.(problem) ?? {
              message: context.t("owner.refused", { message: problem.message }),
            },
        ),
      );
    }
  }
}

/** A photo from these pages is mentioned by the name that it is stored under. */
export function picturesIn({ source, published }: OwnedVenue): Record<string, string> {
  const entries = [...itemsOf(source), ...recordsIn(source, "banners")];
  const names = [source.logo, source.cover, ...entries.map(({ picture }) => picture)]
    .filter(Boolean)
    .map((name) => String(name).trim());
  const stored = new Map(Object.entries(published.pictures));
  return Object.fromEntries(names.map((name) => [name, stored.get(name) ?? name]));
}
