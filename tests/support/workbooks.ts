import { crc32, deflateRawSync } from "node:zlib";

const RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/** An .xlsx with one sheet, from that sheet's XML. */
export function workbookOf(sheet: string | Buffer, sharedStrings = "<sst/>") {
  const files = {
    "xl/workbook.xml": `<workbook xmlns:r="${RELATION}"><sheets><sheet name="Menu" r:id="s"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="s" Type="${RELATION}/worksheet" Target="sheet.xml"/></Relationships>`,
    "xl/sharedStrings.xml": sharedStrings,
    "xl/sheet.xml": sheet,
  };
  const entries = Object.entries(files).flatMap(([name, file]) => {
    const deflated = deflateRawSync(file, { level: 1 });
    const header = Buffer.alloc(30);
    header.write("PK\x03\x04\x14\0\0\0\x08");
    header.writeUInt32LE(crc32(file), 14);
    header.writeUInt32LE(deflated.length, 18);
    header.writeUInt32LE(Buffer.byteLength(file), 22);
    header.writeUInt16LE(name.length, 26);
    return [header, Buffer.from(name), deflated];
  });
  return Buffer.concat([...entries, Buffer.from("PK\x05\x06"), Buffer.alloc(18)]);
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
