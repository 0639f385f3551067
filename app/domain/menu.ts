import type { TimeRule } from "./availability";
import type { Allergen, Diet } from "./diet";
import type { WeeklyHours } from "./hours";
import type { Money } from "./money";
import type { Tax } from "./pricing/tax";
import type { MenuList } from "./selling-type";
import type { Venue } from "./venue";

/** How a card shows an item with several prices. An index is that mode's number in v5. */
export const PRICE_DISPLAYS = ["from", "options", "on_selection", "range"] as const;

/** One size of an item. An item with a single price has one label, with no name. */
export interface PriceLabel {
  readonly id: number;
  readonly name: string;
  readonly price: Money;
  readonly minimum: number;
  readonly maximum: number;
  /** What one of it is, such as "kg", for an item sold by weight. Empty for one sold by the piece. */
  readonly unit: string;
  readonly preparationMinutes: number;
  readonly weight: number;
  readonly shippingWeight: number;
  readonly calories?: number | undefined;
}

export interface Modifier {
  readonly id: number;
  readonly name: string;
  /** Negative for one that lowers the price. */
  readonly price: Money;
  /** How many of this one modifier a unit may have. */
  readonly maximum: number;
  readonly taxes: readonly Tax[];
  /** Nothing, for a dish whose allergens the venue has not stated. */
  readonly allergens: readonly Allergen[] | undefined;
  readonly isSoldOut: boolean;
  readonly isDefault?: boolean;
  readonly calories?: number | undefined;
  /** By price label, where its price or its calories depend on the size. */
  readonly bySize?: Readonly<Record<number, Pick<Modifier, "price" | "calories">>> | undefined;
  readonly dish?: OptionDish | undefined;
}

/** The dish of the menu that an option stands for, as in a meal deal. */
interface OptionDish {
  readonly id: number;
  readonly picture: string | undefined;
  readonly rules: readonly TimeRule[];
  /** Its own options, under ids that no other option of the meal has. None of them is a dish. */
  readonly groups: readonly ModifierGroup[];
}

export interface ModifierGroup {
  readonly id: number;
  readonly name: string;
  readonly minimum: number;
  /** Zero when there is no limit. */
  readonly maximum: number;
  readonly modifiers: readonly Modifier[];
}

export interface Item {
  readonly id: number;
  readonly categoryId: number;
  readonly name: string;
  readonly description: string;
  /** The language of the name, which is the venue's first where it has no translation. */
  readonly language: string | undefined;
  readonly picture: string | undefined;
  readonly lists: readonly MenuList[];
  readonly labels: readonly [PriceLabel, ...PriceLabel[]];
  /** How many one order may have, over all its sizes. */
  readonly maximum?: number | undefined;
  readonly groups: readonly ModifierGroup[];
  readonly taxes: readonly Tax[];
  readonly noteRequired: boolean;
  readonly priceDisplay: (typeof PRICE_DISPLAYS)[number];
  /** Its own, its category's and its grand category's. It is on sale while all of them allow. */
  readonly rules: readonly TimeRule[];
  readonly tagIds: readonly number[];
  readonly ingredientIds: readonly number[];
  /** Nothing means that the venue has not said. */
  readonly allergens: readonly Allergen[] | undefined;
  readonly diets: readonly Diet[];
}

export interface Category {
  readonly id: number;
  /** The grand category, for a subcategory. */
  readonly parentId: number | undefined;
  readonly name: string;
  readonly description: string;
  /** The hours in which it moves to the top. */
  readonly pin: WeeklyHours | undefined;
  readonly items: readonly Item[];
}

/** A collection of items that have their home in other categories. */
interface SmartCategory extends Pick<Category, "id" | "name" | "description"> {
  readonly itemIds: readonly number[];
  readonly isShuffled: boolean;
}

/** All that a branch shows at any time. `offerAt` applies the clock. */
export interface Menu {
  readonly categories: readonly Category[];
  readonly smartCategories: readonly SmartCategory[];
  readonly highlightedId: number | undefined;
  /** Whether subcategories stand under their grand category, or as categories of their own. */
  readonly nestsSubcategories: boolean;
  readonly items: ReadonlyMap<number, Item>;
  /** The items that the cart suggests, in the owner's order. */
  readonly suggestedIds: readonly number[];
}

export const EMPTY_MENU: Menu = {
  categories: [],
  smartCategories: [],
  highlightedId: undefined,
  nestsSubcategories: false,
  items: new Map(),
  suggestedIds: [],
};

/** The names of tags and ingredients, by id. */
export interface Glossary {
  readonly tags: ReadonlyMap<number, string>;
  readonly ingredients: ReadonlyMap<number, string>;
}

/** An item with nothing to choose goes into the cart from the menu, with one tap. */
export function addsDirectly(item: Item, { showsPrices, hasCart }: Venue): boolean {
  const needsForm = item.labels.length > 1 || item.groups.length > 0 || item.noteRequired;
  return showsPrices && hasCart && !needsForm;
}
