import type { Allergen, Diet } from "~/domain/diet";
import { matchable } from "./headers/vocabulary";

// biome-ignore format: a table
const ALLERGEN_WORDS: Readonly<Record<Allergen, readonly string[]>> = {
  gluten: ["wheat", "غلوتين", "جلوتين", "قمح"],
  milk: ["dairy", "lactose", "حليب", "ألبان"],
  eggs: ["egg", "بيض"],
  nuts: ["nut", "tree nuts", "tree nut", "مكسرات"],
  peanuts: ["peanut", "فول سوداني"],
  sesame: ["سمسم"],
  soy: ["soya", "soybeans", "صويا"],
  fish: ["سمك", "أسماك"],
  crustaceans: ["crustacean", "قشريات"],
  molluscs: ["mollusks", "رخويات"],
  celery: ["كرفس"],
  mustard: ["خردل"],
  lupin: ["ترمس"],
  sulphites: ["sulfites", "كبريتيت"],
};

const DIET_WORDS: Readonly<Record<Diet, readonly string[]>> = {
  vegetarian: ["نباتي"],
  vegan: ["نباتي صرف"],
  halal: ["حلال"],
  kosher: ["كوشر"],
};

function meaningsOf<Name extends string>(
  table: Readonly<Record<Name, readonly string[]>>,
): (word: string) => Name[] | undefined {
  const plainly = (word: string): string => matchable(word).replace(/(^| )ال/g, "$1");
  const names = Object.keys(table) as Name[];
  const meanings = new Map(
    names.flatMap((name) =>
      [name, ...table[name]].map((word): [string, Name[]] => [plainly(word), [name]]),
    ),
  );
  return (word) => (["none", "لا يوجد"].includes(plainly(word)) ? [] : meanings.get(plainly(word)));
}

const allergensInWord = meaningsOf(ALLERGEN_WORDS);

/** Nothing, for a word that is not known: it is never left out, since someone's safety rests on it. */
export function allergensNamed(word: string): Allergen[] | undefined {
  return matchable(word) === "shellfish" ? ["crustaceans", "molluscs"] : allergensInWord(word);
}

export const dietsNamed = meaningsOf(DIET_WORDS);
