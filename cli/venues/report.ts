import { ImportReport } from "~/importing/report";
import { inEnglish } from "../english";
import { oneLine } from "../terminal";

const FLAGS = {
  columns: "--columns",
  decimal: "--decimal comma or --decimal dot",
  encoding: "--encoding",
  location: "--location",
  replace: "--replace",
};

/** An import's report for the terminal: in English, and naming the command's flags. */
export class Report extends ImportReport {
  constructor() {
    super(inEnglish, FLAGS);
  }

  protected override oneLine(text: string): string {
    return oneLine(text);
  }
}
