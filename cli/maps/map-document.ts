import { type Folder, kmlWithFolders, type Root } from "@tmcw/togeojson";
import { DOMParser, onErrorStopParsing } from "@xmldom/xmldom";
import {
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
import { LIMITS, MEGABYTE } from "~/domain/limits";
import { decodeText } from "~/importing/encoding/decode-text";
import { isRecord, textOf } from "~/v5/venue-file/source";
import { UserError } from "../user-error";
import { readImported } from "../venues/read-file";
import type { Report } from "../venues/report";
import { excessOfJson, excessOfXml } from "./map-limits";

export interface MapEntry {
  /** A GeoJSON feature or geometry, not yet checked. */
  readonly entry: unknown;
  /** The name of its KML folder, which Google My Maps calls a layer. */
  readonly layer: string;
}

/** What a GeoJSON, KML or KMZ file holds, in order. */
export async function readMapEntries(file: string, report: Report): Promise<MapEntry[]> {
  const saved = await readImported(file);
  const bytes = saved.toString("latin1", 0, 2) === "PK" ? await kmlIn(saved, file) : saved;
  const text = (await decodeText({ name: file, bytes }, undefined, report)).trimStart();
  if (!text) throw new UserError(`${file} is empty`);
  const isXml = text.startsWith("<");
  const excess = isXml ? excessOfXml(text) : excessOfJson(text);
  if (excess) throw new UserError(`${file} ${excess}`);
  try {
    if (isXml)
      return entriesOf(
        kmlWithFolders(
          new DOMParser({ onError: onErrorStopParsing }).parseFromString(text, "text/xml"),
        ),
        "",
      );
    const document: unknown = JSON.parse(text);
    const entries =
      isRecord(document) && Array.isArray(document.features) ? document.features : [document];
    return entries.map((entry) => ({ entry, layer: "" }));
  } catch (error) {
    throw new UserError(`${file} cannot be read as GeoJSON or KML. ${error}`);
  }
}

function entriesOf({ children }: Root | Folder, layer: string): MapEntry[] {
  return children.flatMap((child) =>
    child.type === "folder"
      ? entriesOf(child, textOf(child.meta.name ?? layer))
      : { entry: child, layer },
  );
}

/** zip.js stops at an entry that outgrows its stated size. */
async function kmlIn(archive: Uint8Array, file: string): Promise<Uint8Array> {
  const damaged = (): never => {
    throw new UserError(`${file} cannot be read as KMZ. Export the map again`);
  };
  const reader = new ZipReader(new Uint8ArrayReader(new Uint8Array(archive)), {
    checkCrc32: true,
    useWebWorkers: false,
  });
  const entries = await reader.getEntries().catch(damaged);
  const kml = entries.find(({ filename }) => /(?:^|\/)[^./][^/]*\.kml$/i.test(filename));
  if (!kml || kml.directory) throw new UserError(`${file} is an archive with no KML file in it`);
  if (kml.uncompressedSize > LIMITS.importBytes)
    throw new UserError(
      `${file} is larger than ${LIMITS.importBytes / MEGABYTE} MB when it is unpacked`,
    );
  return kml.getData(new Uint8ArrayWriter()).catch(damaged);
}
