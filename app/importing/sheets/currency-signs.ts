import { CURRENCY_TABLE } from "~/domain/currency-table";
import { type Currency, currencyOf } from "~/domain/money";
import { matchable } from "./headers/vocabulary";

/** What else people write for a currency. Japanese and Korean code pages keep their sign at the backslash. */
// biome-ignore format: a table
const OTHER_SIGNS: Readonly<Record<string, string>> = {
  KWD: "دينار", BHD: "دينار", JOD: "دينار", IQD: "دينار", SAR: "sr ريال", QAR: "qr ريال", OMR: "ro ريال", IRR: "ريال",
  AED: "dh dhs درهم", MAD: "dh dhs درهم", EGP: "le جنيه", CHF: "fr sfr", EUR: "euro euros", USD: "us$", CAD: "ca$ c$",
  AUD: "a$ au$", JPY: "円 yen \\", KRW: "원 won \\", CNY: "元 块 rmb", TWD: "nt$ nt 元", HKD: "hk$ 元", SGD: "s$",
  INR: "rs रु रुपये", PKR: "rs روپے", BDT: "tk taka টাকা", THB: "baht บาท", VND: "đ vnđ đồng", KHR: "រៀល", LAK: "kip ກີບ",
  MNT: "төг төгрөг", RUB: "р руб рублей", BGN: "лв", TRY: "tl", RON: "lei", HUF: "ft", ALL: "lek lekë", AZN: "manat",
  AMD: "դր դրամ", GEL: "ლარი", NGN: "naira",
};

export const plainSign = (sign: string): string => matchable(sign).replace(/[\s.]/g, "");

function signsOf(code: string): string[] {
  const { symbol, arabicSymbol = symbol } = currencyOf(code);
  return [code, symbol, arabicSymbol, ...(OTHER_SIGNS[code]?.split(" ") ?? [])].map(plainSign);
}

const SIGNS = new Map(Object.keys(CURRENCY_TABLE).map((code) => [code, signsOf(code)]));
const ALL_SIGNS = new Set([...SIGNS.values()].flat());

export function isCurrencySign(word: string): boolean {
  return ALL_SIGNS.has(plainSign(word));
}

export function isSignOf({ code }: Currency, word: string): boolean {
  return SIGNS.get(code)?.includes(plainSign(word)) ?? false;
}

/** Whether a header such as `Price (USD)` names another currency. */
export function namesOtherCurrency(header: string, currency: Currency): boolean {
  const signs = header
    .split(/[\s()[\]（）,_]+/)
    .slice(1)
    .filter(isCurrencySign);
  return signs.length > 0 && !signs.some((sign) => isSignOf(currency, sign));
}
