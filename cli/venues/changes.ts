import type { Change } from "~/v5/contract/publishing";
import { changesBetween, type Version } from "~/v5/venue-file/changes";
import { venueFile } from "~/v5/venue-file/venue";
import { oneLine } from "../terminal";
import type { Draft, Published } from "./draft";

const SIGNS = { added: "+", changed: "~", removed: "-", reordered: "~" };

export function versionOf({ venue, pictures }: Published): Version {
  return { file: venueFile.parse(venue), storedName: (name) => pictures[name] };
}

export function changesIn({ source, pictures, published }: Draft): Change[] {
  return changesBetween(published && versionOf(published), {
    file: venueFile.parse(source),
    storedName: (name) => pictures.get(name)?.stored,
  });
}

/** One line for each thing that is added (+), changed (~) or removed (-). */
export function linesOf(changes: readonly Change[]): string[] {
  return changes
    .flatMap(({ action, kind, key, settings }) => {
      const values = settings.map(({ name, from, to }) =>
        from === undefined ? name : `${name} ${from || "nothing"} → ${to || "nothing"}`,
      );
      if (kind === "venue" && action === "changed") return values.map((value) => `~ ${value}`);
      const subject = [SIGNS[action], kind, action === "reordered" ? "order" : key]
        .join(" ")
        .trim();
      return action === "changed" ? `${subject}: ${values.join(", ")}` : subject;
    })
    .map(oneLine);
}

export function changesOf(draft: Draft): string[] {
  return linesOf(changesIn(draft));
}
