import { latinDigits } from "~/domain/digits";
import { amountOf, type LocalMoney, minorAmountOf } from "./amounts";
import { CONDITION, DELIVERY, FEE, FILLER, FREE, MINIMUM, THOUSAND, UNIT } from "./fee-words";

/** What a text says of a delivery fee. */
export interface FeeReading {
  /** With a dot for decimals. */
  readonly fees: string[];
  /** The words that may be a fee, but cannot be taken for one. */
  readonly doubts: string[];
  /** The words with an amount that is no fee, such as a minimum order. */
  readonly others: string[];
}

/** A name may have any words beside its fee. A description must say that its amount is a fee, or have no other words. */
type TextKind = "name" | "description";

interface Amount {
  readonly start: number;
  readonly end: number;
  /** Nothing, if it is unclear or in another currency. */
  readonly value: string | undefined;
}

/** The patterns below would be slow over more. */
const LONGEST_TEXT = 2000;

const pattern = (source: string, flags = ""): RegExp => new RegExp(source, `iu${flags}`);

const NUMBER = "(?:\\d{1,3}(?: \\d{3})+(?!\\d)|\\d+|(?<![\\p{L}\\d])(?=[.٫]\\d))(?:[.,٫٬'’]\\d+)*";
const CLAUSE_BREAK =
  /[\n|;؛()[\]、。]|[,،](?![\d-])|(?<!\d)[,،]|\s[-–—•·]+\s|(?<!\b[Mm][ií]n)\.\s+(?=\p{Lu})/u;
const MEASURE = `(?:(?:over|above|under|below|from|up to|max|от|до|ab|من) ?)?(?:${NUMBER} ?[-–] ?)?${NUMBER} ?${UNIT}`;
const PER_ORDER = /(?:per |\/\s*)(?:order|delivery)/gi;
const NO_FEE = pattern(`${MINIMUM}|${CONDITION}|${FREE}|/\\s*${UNIT}`);
const IS_CONDITION = pattern(`${MINIMUM}|${CONDITION}`);
const GOES_ON = pattern(`^ ?(?:\\d|${THOUSAND})`);
const IS_MINIMUM = pattern(MINIMUM);
const IS_FREE = pattern(FREE);
const HAS_FEE_WORD = pattern(FEE);
const HAS_LABEL = pattern(`${FEE}|${DELIVERY}`);
const LABEL_WORD = `${FEE}|${DELIVERY}|${FILLER}`;
const LABEL_WORDS = pattern(LABEL_WORD, "g");
const TRAILING_LABEL = pattern(`(?:(?:${FEE}|${DELIVERY})(?:\\s*(?:${LABEL_WORD})){0,3}\\s*)$`);
const FREE_WORDS = pattern(FREE, "g");
const LABELLED_NUMBER = pattern(
  `${FEE}(?:\\s*(?:${LABEL_WORD}|=)){0,3}\\s*(?<digits>${NUMBER})[\\s.]*$`,
);
const RANGE_START = /\d\s*(?:[-–—~/⁄]|to|or|à|bis|إلى|الى)\s*$/iu;
const RANGE_END = /^\s*[-–—~]\s*\d+\s*$/u;

function plain(text: string): string {
  return latinDigits(text.normalize("NFKC"))
    .replace(/\p{Cf}/gu, "")
    .replace(/[^\S\n]+/g, " ");
}

function hasOnlyLabel(text: string): boolean {
  return !/[\p{L}\d]/u.test(text.replace(LABEL_WORDS, ""));
}

/** Whether a column's name, such as "Delivery fee", says that it holds the fee. */
export function isFeeLabel(name: string): boolean {
  const words = plain(name).replaceAll("_", " ");
  return HAS_FEE_WORD.test(words) && hasOnlyLabel(words);
}

/** "Free" and "Near: free delivery" do. "Free Zone" and "No free delivery" do not. */
function saysFree(clause: string): boolean {
  const [said = "", label = ""] = clause.split(":").reverse();
  return IS_FREE.test(said) && hasOnlyLabel(said.replace(FREE_WORDS, "")) && !NO_FEE.test(label);
}

/** Finds a delivery fee in an owner's own words. What could be anything else is never taken for one. */
export class FeeReader {
  readonly #amount: RegExp;
  readonly #measure: RegExp;

  constructor(private readonly money: LocalMoney) {
    const { sign, minorSign, foreignSign } = money;
    const after = `(?<own>${sign})|(?<minor>${minorSign})|${foreignSign}`;
    // In "KD 1 min order KD 5", the number belongs to the sign before it.
    this.#measure = pattern(`(?<![\\d.,]|(?<!\\d ?)${sign} ?)${MEASURE}`, "g");
    this.#amount = pattern(
      `(?:(?<ownBefore>${sign})|${foreignSign}) ?(?<first>${NUMBER})|(?<second>${NUMBER})(?:[.,]-)? ?(?:${after})(?!\\d)`,
      "g",
    );
  }

  read(text: string, kind: TextKind): FeeReading {
    if (text.length > LONGEST_TEXT)
      return { fees: [], doubts: [`${text.slice(0, 40)}…`], others: [] };
    const reading: FeeReading = { fees: [], doubts: [], others: [] };
    const clauses = plain(text)
      .split(CLAUSE_BREAK)
      .map((clause) => clause.trim())
      .filter(Boolean);
    for (const index of clauses.keys()) this.#readClause(clauses, index, kind, reading);
    // "Free delivery (over 10 KD)" is not free.
    if (clauses.some(saysFree))
      reading.doubts.push(...reading.others.filter((other) => !IS_MINIMUM.test(other)));
    return reading;
  }

  /** A name as customers should see it, since its fee may change: "Far - 3 KD" is "Far". */
  withoutFee(name: string): string {
    if (this.read(name, "name").fees.length !== 1) return name;
    const text = plain(name);
    const amounts = this.#amountsIn(this.#withoutMeasures(text));
    const free = text.split(CLAUSE_BREAK).find(saysFree)?.split(":").at(-1);
    const [amount] = amounts;
    if (amounts.length > (free ? 0 : 1)) return name;
    const rest = amount
      ? `${text.slice(0, amount.start).replace(TRAILING_LABEL, "")} ${text.slice(amount.end).replace(/.*/, (end) => (hasOnlyLabel(end) ? end.replace(LABEL_WORDS, "") : end))}`
      : text.replace(free ?? "", " ");
    const tidied = rest
      .replace(/[([]\s*[)\]]/g, "")
      .replace(/^[\s\-–—:,،|=]+|[\s\-–—:,،|=]+$/g, "")
      .replace(/\s+/g, " ");
    return amount || free ? tidied || name : name;
  }

  #readClause(
    clauses: readonly string[],
    index: number,
    kind: TextKind,
    reading: FeeReading,
  ): void {
    const written = clauses[index] ?? "";
    if (saysFree(written)) {
      reading.fees.push(amountOf("0", this.money) ?? "0");
      return;
    }
    const clause = this.#withoutMeasures(written).replace(PER_ORDER, " ");
    const amounts = this.#amountsIn(clause);
    const [previous = "", next = ""] = [clauses[index - 1], clauses[index + 1]];
    // A label may stand apart from its amount, as in "Minimum order - 5 KD" and "5 KD (minimum)".
    const qualifies = (other: string): boolean => !/\d/.test(other) && IS_CONDITION.test(other);
    const isNextALabel = this.#amountsIn(clauses[index + 2] ?? "").length > 0;
    const isQualified = qualifies(previous) || (qualifies(next) && !isNextALabel);
    const ending = clause.slice(amounts.at(-1)?.end);
    // In "10 KD minimum 1 KD delivery", the words between could belong to either.
    if (amounts.length > 1 && /\p{L}/u.test(ending)) {
      reading.doubts.push(written);
      return;
    }
    for (const [position, { start, value }] of amounts.entries()) {
      const before = clause.slice(amounts[position - 1]?.end ?? 0, start);
      const after = position === amounts.length - 1 ? ending : "";
      const words = `${before} ${after}`;
      const isLabelled = HAS_LABEL.test(words);
      const isRange =
        RANGE_START.test(clause.slice(0, start)) ||
        RANGE_END.test(after) ||
        (!before && /^[\d.,]+$/.test(previous));
      const isUnexplained = kind === "description" && !isLabelled && /\p{L}/u.test(words);
      if (NO_FEE.test(words)) reading.others.push(written);
      else if (isQualified && !isLabelled)
        reading.others.push(qualifies(previous) ? `${previous} ${written}` : `${written} ${next}`);
      else if (value === undefined || isRange || isUnexplained) reading.doubts.push(written);
      else reading.fees.push(value);
    }
  }

  /** Distances and times are blanked, so the rest keeps its place. Bosnia's mark is "KM". */
  #withoutMeasures(text: string): string {
    return text.replace(this.#measure, (measure) =>
      measure.endsWith(this.money.currency.symbol) ? measure : " ".repeat(measure.length),
    );
  }

  #amountsIn(clause: string): Amount[] {
    if (!/\d/.test(clause)) return [];
    const signed = [...clause.matchAll(this.#amount)].map(
      ({ 0: whole, index: start, groups = {} }): Amount => {
        const { first, second, own, ownBefore, minor } = groups;
        const digits = first ?? second ?? "";
        const end = start + whole.length;
        // "Zone 2 300 ₽" may be 300 or 2300, and "Zone 2 KD 3" may be 2 or 3.
        const isJoined =
          second !== undefined &&
          digits.includes(" ") &&
          !hasOnlyLabel(clause.slice(0, start).split(":").at(-1) ?? "");
        const isUnclear = isJoined || GOES_ON.test(clause.slice(end));
        if (isUnclear || !(own ?? ownBefore ?? minor)) return { start, end, value: undefined };
        return { start, end, value: (minor ? minorAmountOf : amountOf)(digits, this.money) };
      },
    );
    return signed.length > 0 ? signed : this.#labelledNumberIn(clause);
  }

  /** A number with no currency counts only straight after a word for a fee, as in "Fee: 2". */
  #labelledNumberIn(clause: string): Amount[] {
    const found = LABELLED_NUMBER.exec(clause);
    const digits = found?.groups?.digits;
    if (!found || !digits) return [];
    return [
      {
        start: clause.lastIndexOf(digits),
        end: clause.length,
        value: amountOf(digits, this.money),
      },
    ];
  }
}
