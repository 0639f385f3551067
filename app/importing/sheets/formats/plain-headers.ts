import { LANGUAGES, type Language } from "~/domain/language";
import { isCurrencySign } from "../prices";
import { type Column, matchable } from "../sheet";

/** The likeliest name comes first. */
// biome-ignore format: a table
const HEADERS = {
  name: ["name", "item name", "product name", "dish name", "menu item", "item", "product", "dish", "title", "الاسم", "اسم", "اسم الصنف", "الصنف", "اسم المنتج", "المنتج", "اسم الطبق", "الطبق", "nom", "nombre", "nome", "artikel", "gericht", "produit"],
  price: ["price", "item price", "unit price", "selling price", "السعر", "سعر", "سعر البيع", "الثمن", "preis", "prix", "precio", "prezzo"],
  category: ["category", "categories", "category name", "section", "group", "الفئة", "فئة", "القسم", "قسم", "التصنيف", "kategorie", "catégorie", "categoría"],
  subcategory: ["subcategory", "sub category", "الفئة الفرعية", "القسم الفرعي"],
  description: ["description", "desc", "details", "الوصف", "وصف", "التفاصيل", "beschreibung", "descripción"],
  size: ["size", "variation", "variant", "variation name", "portion", "الحجم", "حجم", "المقاس", "größe", "taille"],
  picture: ["picture", "image", "photo", "image url", "picture url", "الصورة", "صورة", "bild"],
  tags: ["tags", "tag", "labels", "الوسوم", "وسوم"],
  allergens: ["allergens", "allergen", "allergies", "مسببات الحساسية", "الحساسية", "allergene"],
  modifiers: ["modifiers", "modifier groups", "الإضافات"],
  diets: ["diets", "diet", "الحمية"],
  calories: ["calories", "kcal", "calories kcal", "energy kcal", "السعرات", "السعرات الحرارية", "سعرات حرارية", "kalorien"],
  hidden: ["hidden", "مخفي"],
  soldOut: ["sold out", "نفد"],
  id: ["sku", "plu"],
};

export type Heading = keyof typeof HEADERS;

export interface Meaning {
  readonly heading: Heading;
  readonly language: Language | "bare";
  readonly rank: number;
}

const MEANINGS = new Map(
  Object.entries(HEADERS).flatMap(([heading, names]) =>
    names.map((name, rank) => [matchable(name), { heading: heading as Heading, rank }] as const),
  ),
);

const ENGLISH_NAMES = new Intl.DisplayNames("en", { type: "language" });

function languageNamed(word: string): Language | undefined {
  if (/^(ب?ال)?عربيه?$/.test(word)) return "ar";
  if (/^(ب?ال)?ان[جك]ليزيه?$/.test(word)) return "en";
  return LANGUAGES.find((code) => code === word || ENGLISH_NAMES.of(code)?.toLowerCase() === word);
}

/** Of a header such as `Name`, `name_ar`, `Arabic name` or `Price (KWD)`. */
export function meaningOf({ name }: Column): Meaning | undefined {
  const words = name
    .replace(/[()[\]]/g, " ")
    .split(" ")
    .filter(Boolean);
  const whole = MEANINGS.get(words.join(" "));
  if (whole) return { ...whole, language: "bare" };
  const splits = [
    [words.slice(0, -1), words.at(-1)],
    [words.slice(1), words[0]],
  ] as const;
  for (const [rest, word = ""] of splits) {
    const meaning = MEANINGS.get(rest.join(" "));
    if (meaning?.heading === "price" && isCurrencySign(word))
      return { ...meaning, language: "bare" };
    const language = languageNamed(word);
    // "Item no" is a number, and not Norwegian.
    if (meaning && language && (word !== "no" || meaning.rank === 0))
      return { ...meaning, language };
  }
  return undefined;
}
