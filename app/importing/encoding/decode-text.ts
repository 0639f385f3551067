import type { ImportedFile, ImportReport } from "../report";
import { detectEncoding } from "./chardetng";

const BYTE_ORDER_MARKS: Readonly<Record<string, string>> = {
  "239,187": "UTF-8",
  "255,254": "UTF-16LE",
  "254,255": "UTF-16BE",
};

/** In the encoding that the owner names, or that the file's own mark does, or else that chardetng finds. */
export function decodeText(
  { name, bytes }: ImportedFile,
  named: string | undefined,
  report: ImportReport,
): string {
  const stated = named ?? BYTE_ORDER_MARKS[bytes.subarray(0, 2).join()];
  const encoding = stated ?? detectEncoding(bytes);
  if (!stated && encoding !== "UTF-8")
    report.note("sheet.encodingGuessed", `${name}: ${encoding}`, "encoding");
  try {
    // Without `stream`, some versions of Node read Windows-1252 as Latin-1, and lose the euro sign.
    const decoder = new TextDecoder(encoding, { fatal: true });
    return (decoder.decode(bytes, { stream: true }) + decoder.decode()).replace(/\r\n?/g, "\n");
  } catch {
    const option = report.optionNames.encoding;
    throw report.refusal(report.t("sheet.wrongEncoding", { file: name, encoding, option }));
  }
}
