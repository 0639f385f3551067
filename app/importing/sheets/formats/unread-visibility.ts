import type { Column } from "../headers/columns";
import { isWordFor, matchable } from "../headers/vocabulary";
import type { Line } from "../line";
import type { Row, Sheet } from "../sheet";
import { saysSomething, WITHDRAWN } from "./visibility";

const MAY_HIDE =
  /hid(e|den)|archiv|inactiv|deactiv|disabl|delet|unavail|unpubl|invisib|exclud|offline|paused|suspend|retired|remov|discontinu|\b(not|dont|do not|off)\b/;
const MAY_SHOW =
  /visib|publi|activ|enabl|\bshow|display|availab|online|listed|\bsell|orderable|status|\b(sale|menu|live|state|web|website|app)\b/;
/** Beside these, a word such as `Status` or `Show` can only be about the item. */
const FILLER =
  /^(is|on|in|to|from|the|item|product|dish|listing|current|menu|web|website|site|app|shop|store|flag|state|publish|display)$/;
const TAKEN_OFF =
  /^(off ?line|off (the )?menu|paused|suspended|retired|removed|withdrawn|deactivated|delisted|invisible)$/;
const CROSS = /^[✗✘✖❌×]\ufe0f?$/u;

/**
 * A column that nothing has read may still be hiding an item, so the owner is asked what it means.
 * An export has many switches of its own, so there it takes more than a likely header or one word.
 */
export function refuseUnreadVisibility(
  sheet: Sheet,
  lines: readonly Line[],
  isExport: boolean,
): void {
  const rows = lines.filter(({ notSold }) => !notSold).map(({ row }) => row);
  for (const column of sheet.leftOver()) {
    const row = rows.find(mayHide(sheet, column, isExport));
    if (!row) continue;
    const choices = ["hidden", "visible", "skip"].map((field) => `${field}=${column.title}`);
    sheet.refuse(row, column, "sheet.unclearVisibility", {
      text: sheet.text(row, column) || column.title,
      option: sheet.report.optionNames.columns,
      choices: choices.join(" / "),
    });
  }
}

function mayHide(sheet: Sheet, column: Column, isExport: boolean): (row: Row) => boolean {
  const title = matchable(column.title.replace(/(?<=\p{Ll})(?=\p{Lu})|[?()]/gu, " "));
  const words = title.split(" ");
  const yesHides = MAY_HIDE.test(title) || words.some((word) => isWordFor("hidden", word));
  const isLikely =
    yesHides || MAY_SHOW.test(title) || words.some((word) => isWordFor("visible", word));
  const telling = words.filter((word) => !FILLER.test(word));
  // Availability often gives hours or days instead.
  const isPlain =
    telling.length > 0 &&
    !title.includes("availab") &&
    telling.every((word) => isWordFor("hidden", word) || isWordFor("visible", word));
  const shows = (row: Row): boolean => isWordFor("visible", sheet.words(row, column));
  const isPaired = sheet.rows.some(shows);
  if (isExport && !isPlain && !isPaired) return () => false;
  return (row) => {
    const word = sheet.words(row, column);
    if (isHidingWord(word) || (WITHDRAWN.test(word) && (isPaired || title.includes("stat"))))
      return true;
    const answer = CROSS.test(word) ? false : sheet.yesOrNo(row, column);
    if (answer !== undefined) return isLikely ? answer === yesHides : isPaired && !answer;
    if (!isPlain || shows(row) || isWordFor("inStock", word)) return false;
    // Among ticks, an empty cell is a no.
    return saysSomething(sheet, row, column) || (!word && !yesHides && !isExport);
  };
}

function isHidingWord(text: string): boolean {
  const word = matchable(text);
  const [, denied] = /^(?:not|non|no|nicht|не|غير) (.+)$/.exec(word) ?? [];
  return (
    isWordFor("hidden", text) ||
    TAKEN_OFF.test(word) ||
    (denied !== undefined && isWordFor("visible", denied))
  );
}
