import type { ImportSheetOptions } from "~/importing/import-sheet.server";
import type { PublishedAnswer } from "~/v5/contract/publishing";
import type { Source } from "~/v5/venue-file/source";
import type { DraftPicture } from "./pictures";

/** A venue as it is published. */
export interface Published extends Omit<PublishedAnswer, "venue"> {
  readonly venue: Source;
}

/** A venue that has been checked, and is ready to be published. */
export interface Draft {
  readonly source: Source;
  /** By the name that the file gives it. */
  readonly pictures: ReadonlyMap<string, DraftPicture>;
  readonly published: Published | undefined;
  /** The venue's folder, unless it comes from a sheet. */
  readonly folder?: string;
}

export interface ImportOptions extends Omit<ImportSheetOptions, "findPictures"> {
  /** A folder of photos that are named after their items. */
  readonly photos?: string | undefined;
}
