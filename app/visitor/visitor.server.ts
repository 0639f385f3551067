import { parse } from "cookie";
import type { DietFilter } from "~/domain/diet";
import type { Way } from "~/domain/selling-type";
import type { TrackedEvent } from "~/domain/tracking";
import { CookieJar } from "~/edge/cookies/jar.server";
import type { Secrets } from "~/edge/cookies/seal.server";
import { isHtml } from "~/edge/responses";
import { fitBudget, hasOrderInHand } from "./budget.server";
import { BusinessMemory } from "./business-memory.server";
import { type APPEARANCES, BUSINESS_COOKIES, businessOf, VISITOR_COOKIES } from "./cookies.server";
import { upgradeFormat1 } from "./format-1.server";
import { isSame, Remembered, RememberedFields } from "./remembered.server";

declare module "~/edge/context" {
  interface RequestContext {
    readonly visitor: Visitor;
  }
}

interface Business {
  readonly businessId: number;
}

interface Preferences {
  readonly darkMode?: (typeof APPEARANCES)[number] | undefined;
  readonly consents: [businessId: number, trackers: string][];
}

const { businesses: BUSINESSES, preferences: PREFERENCES } = VISITOR_COOKIES;
const RECENT_BUSINESSES = 10;
/** A public page is the same for all who have only these, and the same `pageKey`. */
const IMPERSONAL: readonly string[] = [
  BUSINESSES.name,
  PREFERENCES.name,
  BUSINESS_COOKIES.keys.name,
];

/** All that one browser remembers. No code outside this folder knows of a cookie. */
export class Visitor {
  readonly filter: RememberedFields<DietFilter>;
  readonly preferences: RememberedFields<Preferences>;
  readonly themeId: Remembered<string>;
  readonly lastFeedback: Remembered<string>;
  readonly purchase: Remembered<TrackedEvent>;
  readonly deskKey: Remembered<string>;
  readonly ownerKey: Remembered<{ business: string; key: string }>;
  readonly #jar: CookieJar;
  readonly #memories = new Map<number, BusinessMemory>();
  /** The writes that only bring cookies up to date, by a newer secret or format. */
  #upkeep: number;

  constructor(
    private readonly header: string | null,
    secrets: Secrets,
    isSecure: boolean,
  ) {
    const jar = new CookieJar(header, secrets, isSecure);
    jar.signWithNewestSecret();
    this.#jar = jar;
    this.#upkeep = jar.writeCount;
    this.filter = new RememberedFields<DietFilter>(new Remembered(jar, VISITOR_COOKIES.filter), {
      without: [],
      diets: [],
    });
    this.preferences = new RememberedFields<Preferences>(new Remembered(jar, PREFERENCES), {
      consents: [],
    });
    this.themeId = new Remembered(jar, VISITOR_COOKIES.theme);
    this.lastFeedback = new Remembered(jar, VISITOR_COOKIES.feedback);
    this.purchase = new Remembered<TrackedEvent>(jar, VISITOR_COOKIES.purchase);
    this.deskKey = new Remembered(jar, VISITOR_COOKIES.desk);
    this.ownerKey = new Remembered(jar, VISITOR_COOKIES.owner);
  }

  at({ businessId }: Business): BusinessMemory {
    if (this.#memories.size === 0) {
      const before = this.#jar.writeCount;
      upgradeFormat1(this.#jar, businessId);
      this.#upkeep += this.#jar.writeCount - before;
    }
    const memory = this.#memories.get(businessId) ?? new BusinessMemory(this.#jar, businessId);
    this.#memories.set(businessId, memory);
    return memory;
  }

  wayAt({ businessId }: Business): Way | undefined {
    return this.#jar.read(BUSINESSES)?.find(({ id }) => id === businessId)?.way;
  }

  chooseWay({ businessId }: Business, way: Way | undefined): void {
    const recent = this.#jar.read(BUSINESSES) ?? [];
    const others = recent.filter(({ id }) => id !== businessId);
    const now = [{ id: businessId, way }, ...others].slice(0, RECENT_BUSINESSES);
    if (!isSame(now, recent)) this.#jar.write(BUSINESSES, now);
  }

  /** Those that the trackers' own scripts have set. */
  get trackerCookies(): Record<"_fbp" | "_fbc" | "_ttp", string | undefined> {
    const { _fbp, _fbc, _ttp } = parse(this.header ?? "");
    return { _fbp, _fbc, _ttp };
  }

  /** Whether a page for this visitor, or the cookies that come with it, may differ from the next one's. */
  get isPersonal(): boolean {
    return (
      this.#upkeep > 0 ||
      this.#jar.changedNames.some((name) => name !== BUSINESSES.name) ||
      this.#jar.names.some((name) => !IMPERSONAL.includes(name.replace(/\..*/, "")))
    );
  }

  get pageKey(): string {
    return JSON.stringify([this.preferences.get(), this.#jar.read(BUSINESSES)]);
  }

  commit(headers: Headers): void {
    // A poll may cross a cart edit, and upkeep alone would then put the older cart back.
    if (!isHtml(headers) && this.#jar.writeCount === this.#upkeep) return;
    const [current] = this.#memories.values();
    const inUse = [...new Set(this.#jar.names.map(businessOf))].filter(
      (id) => id !== undefined && hasOrderInHand(this.#jar, id),
    );
    // Among several carts, the one in view becomes the latest.
    if (current && inUse.length > 1 && inUse.includes(current.businessId))
      this.chooseWay(current, this.wayAt(current));
    const latestFirst = [
      current?.businessId,
      ...(this.#jar.read(BUSINESSES) ?? []).map(({ id }) => id),
      ...this.#jar.names.map(businessOf).reverse(),
    ];
    fitBudget(
      this.#jar,
      [...new Set(latestFirst)].filter((id) => id !== undefined),
    );
    this.#jar.commit(headers);
  }
}
