import { plainText } from "~/domain/text";
import type { FileBranch } from "~/v5/venue-file/branch";
import { keyOf } from "~/v5/venue-file/keys";
import { writtenText } from "~/v5/venue-file/values";
import type { VenueFile } from "~/v5/venue-file/venue";
import type { IdBook, Numbered } from "./id-book";

type FileZone = FileBranch["zones"][number];

export interface NumberedZone extends Numbered<Omit<FileZone, "areas">> {
  readonly areas: readonly Numbered<FileZone["areas"][number]>[];
}

interface NumberedTable extends Numbered<FileBranch["tables"][number]> {
  readonly code: string;
}

/** A branch as its venue file has it, with an id on every zone, area and table. */
export interface NumberedBranch extends Omit<FileBranch, "zones" | "tables"> {
  readonly zones: readonly NumberedZone[];
  readonly tables: readonly NumberedTable[];
}

export function numberBranches(file: VenueFile, book: IdBook): NumberedBranch[] {
  const [language] = file.languages;
  return file.branches.map((branch) => ({
    ...branch,
    zones: branch.zones.map((zone) => ({
      ...zone,
      id: book.idOf("zone", `${branch.id}/${keyOf(zone, language)}`),
      // Not by its zone, so that customers keep an area that moves to another fee.
      areas: zone.areas.map((area) => {
        const parent = area.key ? "" : writtenText(area.parent, [], language).text;
        return {
          ...area,
          id: book.idOf("area", `${branch.id}/${parent}/${keyOf(area, language)}`),
        };
      }),
    })),
    tables: branch.tables.map((table) => {
      const code = keyOf(table, language);
      return { ...table, code: plainText(code), id: book.idOf(`table/${branch.id}`, code) };
    }),
  }));
}
