import { zipSync } from "fflate";

const RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/** An .xlsx with one sheet, from that sheet's XML. */
export function workbookOf(sheet: string | Buffer, sharedStrings = "<sst/>") {
  const files = {
    "xl/workbook.xml": `<workbook xmlns:r="${RELATION}"><sheets><sheet name="Menu" r:id="s"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="s" Type="${RELATION}/worksheet" Target="sheet.xml"/></Relationships>`,
    "xl/sharedStrings.xml": sharedStrings,
    "xl/sheet.xml": sheet,
  };
  const parts = Object.entries(files).map(([name, file]) => [
    name,
    typeof file === "string" ? Buffer.from(file) : file,
  ]);
  return zipSync(Object.fromEntries(parts), { level: 1 });
}

export function cellXml(address: string, text: string) {
  return `<c r="${address}" t="inlineStr"><is><t>${text}</t></is></c>`;
}

/** A sheet that sells tea, with `more` rows under it. */
export function sheetXml(more = "") {
  const header = `<row r="1">${cellXml("A1", "name")}${cellXml("B1", "price")}</row>`;
  const tea = `<row r="2">${cellXml("A2", "Tea")}<c r="B2"><v>0.5</v></c></row>`;
  return `<worksheet><sheetData>${header}${tea}${more}</sheetData></worksheet>`;
}
