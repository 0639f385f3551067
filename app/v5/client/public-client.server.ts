import { z } from "zod";
import type { Glossary, Item, Menu } from "~/domain/menu";
import type { Banner, BranchListing, HoursByType, Table, Venue } from "~/domain/venue";
import type { Coverage } from "~/domain/zones";
import { itemAnswer } from "../contract/menu";
import { redirectIn } from "../contract/refusal";
import { domainAnswer } from "../contract/restaurant";
import { readBranches, readTables } from "../read/branches";
import { toItem } from "../read/item";
import { lastPageOf, readGlossary, readMenu } from "../read/menu";
import { readBanners } from "../read/promotions";
import { readShifts } from "../read/shifts";
import { toVenue, venueAnswer } from "../read/venue";
import { readCoverage } from "../read/zones";
import { type AnswerCache, CACHE_POLICIES, type CachePolicy } from "./answer-cache";
import { ApiRefusal, isDenial, type RefusalFacts } from "./failures";
import { bytesOfMenu } from "./menu-bytes";
import { type ApiConnection, apiPath, callApi, readAnswer } from "./transport.server";

export interface DomainOwner {
  readonly businessId: number;
  readonly referenceId: string;
}

interface Reading {
  /** Set when the kept answer is known to be out of date. */
  readonly refresh?: boolean;
}

interface PublicCall<Value> extends Reading {
  readonly path: string;
  readonly policy?: CachePolicy;
  /** What else the value depends on. */
  readonly variant?: string;
  /** Whose page is waiting for it. */
  readonly venue?: Venue;
  readonly fetchAnswer?: () => Promise<unknown>;
  readonly read: (answer: unknown) => Value;
  readonly bytesOf?: (value: Value) => number;
}

type Outcome<Value> = { value: Value; refusal?: undefined } | { refusal: RefusalFacts };

/** Raise this when the stored form of an answer changes. */
const SCHEMA_VERSION = 1;
const TIMEOUT_MS = 4000;
const MAX_MENU_PAGES = 100;
const HAS_ITEM = z.object({ item: z.custom<object | null>((item) => typeof item === "object") });

/** What every visitor may see. It is cached, and so it has no way to take a token. */
export class PublicClient {
  constructor(
    private readonly connection: ApiConnection,
    private readonly cache: AnswerCache,
    private readonly language: string,
    private readonly themeId: string,
    /** Called on a 401 or a 403 to a call that a page waits for. It may throw to lead elsewhere. */
    private readonly onDenied: (venue: Venue) => void = () => undefined,
  ) {}

  venue(referenceId: string, reading?: Reading): Promise<Venue> {
    return this.cached({
      ...reading,
      path: apiPath`webapp/v5/restaurant/${referenceId}?theme_id=${this.themeId}&wv=true&menu=0`,
      read: (answer) => {
        const { restaurant, message, ...rest } = venueAnswer.parse(answer);
        if (restaurant) return toVenue(restaurant, rest);
        const movedTo = redirectIn(rest);
        // An answer that gives no reason must not take the place of a venue that was seen.
        if (!message && !movedTo) throw new Error("It has no restaurant");
        throw new ApiRefusal({ status: 200, code: "no_restaurant", message, movedTo });
      },
    });
  }

  domainOwner(host: string): Promise<DomainOwner | undefined> {
    const read = (answer: unknown): DomainOwner => {
      const { user_id, reference_id } = domainAnswer.parse(answer);
      return { businessId: user_id, referenceId: reference_id };
    };
    return unlessRefused(this.cached({ path: apiPath`webapp/v5/restaurant-domain/${host}`, read }));
  }

  menu(venue: Venue, reading?: Reading): Promise<Menu> {
    const path = apiPath`webapp/v5/menu/${venue.branchId}?theme_id=${this.themeId}&compact=1`;
    return this.cached({
      ...reading,
      path,
      venue,
      variant: itemVariant(venue),
      fetchAnswer: () => this.fetchMenuPages(path),
      read: (pages) => readMenu(pages as unknown[], venue),
      bytesOf: bytesOfMenu,
    });
  }

  item(venue: Venue, itemId: number): Promise<Item | undefined> {
    return unlessRefused(
      this.cached({
        path: apiPath`webapp/v5/item/${venue.branchId}/${itemId}`,
        venue,
        variant: itemVariant(venue),
        read: (answer) => {
          // An item with no id is not found. An answer with no place for one is a fault.
          const item = itemAnswer.safeParse(HAS_ITEM.parse(answer)).data?.item;
          return item && toItem(item, venue);
        },
      }),
    );
  }

  glossary(venue: Venue): Promise<Glossary> {
    const path = apiPath`tags-ingredients?branch_id=${venue.branchId}&locale=${this.language}`;
    return this.cached({ venue, path, read: readGlossary });
  }

  /** `date` is the venue's own, as `YYYY-MM-DD`. */
  banners({ branchId }: Venue, date: string): Promise<Banner[]> {
    const path = apiPath`webapp/banners/${branchId}?date=${date.split("-").reverse().join("-")}`;
    return this.cached({ path, policy: CACHE_POLICIES.dated, read: readBanners });
  }

  hours(venue: Venue, reading?: Reading): Promise<HoursByType> {
    const path = apiPath`webapp/v5/shifts/${venue.branchId}`;
    return this.cached({ venue, ...reading, path, policy: CACHE_POLICIES.dated, read: readShifts });
  }

  branches(venue: Venue): Promise<BranchListing[]> {
    const path = apiPath`webapp/branches/${venue.branchId}`;
    return this.cached({ venue, path, policy: CACHE_POLICIES.dated, read: readBranches });
  }

  tables(venue: Venue, reading?: Reading): Promise<Table[]> {
    return this.cached({
      venue,
      ...reading,
      path: apiPath`webapp/tables/${venue.branchId}`,
      read: readTables,
    });
  }

  coverage(venue: Venue, reading?: Reading): Promise<Coverage> {
    const { businessId, delivery, currency, country } = venue;
    return this.cached({
      venue,
      ...reading,
      path: apiPath`webapp/zones/${businessId}` + (delivery.ships ? "?shipping=true" : ""),
      variant: `${currency.code} ${country}`,
      read: (answer) => readCoverage(answer, { currency, country }),
    });
  }

  /** `address` comes from a venue or a menu, never from a visitor. */
  picture(address: string): Promise<Response> {
    const url = new URL(address, this.connection.baseUrl).href;
    const request = new Request(url, { signal: AbortSignal.timeout(2 * TIMEOUT_MS) });
    return url.startsWith(this.connection.baseUrl)
      ? this.connection.fetch(request)
      : fetch(request);
  }

  private async fetchMenuPages(path: string): Promise<unknown[]> {
    const first = await this.fetchAnswer(path);
    const lastPage = Math.min(readAnswer(lastPageOf, first), MAX_MENU_PAGES);
    const rest = Array.from({ length: lastPage - 1 }, (_, index) =>
      this.fetchAnswer(`${path}&page=${index + 2}`),
    );
    return [first, ...(await Promise.all(rest))];
  }

  private fetchAnswer(path: string): Promise<unknown> {
    const { connection, language } = this;
    return callApi(connection, { path, language, timeoutMs: TIMEOUT_MS, repeatable: true });
  }

  /** A refusal is an answer too: a suspended venue must not be served from an older copy. */
  private async cached<Value>(call: PublicCall<Value>): Promise<Value> {
    const { path, variant = "", fetchAnswer = () => this.fetchAnswer(path) } = call;
    const outcome = await this.cache.get<Outcome<Value>>({
      key: [SCHEMA_VERSION, this.language, variant, this.connection.baseUrl + path].join(" "),
      policy: call.policy ?? CACHE_POLICIES.survivesOutages,
      refresh: call.refresh,
      load: async () => JSON.stringify(await fetchAnswer().then((value) => ({ value }), asOutcome)),
      read: (text) => {
        const stored = JSON.parse(text) as Outcome<unknown>;
        try {
          return stored.refusal ? stored : { value: readAnswer(call.read, stored.value) };
        } catch (error) {
          return asOutcome(error);
        }
      },
      bytesOf: (kept) => (kept.refusal ? undefined : call.bytesOf?.(kept.value)),
    });
    if (!outcome.refusal) return outcome.value;
    const refusal = new ApiRefusal(outcome.refusal);
    if (call.venue && isDenial(refusal)) this.onDenied(call.venue);
    throw refusal;
  }
}

function itemVariant({ currency, hasModifiers }: Venue): string {
  return `${currency.code} ${hasModifiers}`;
}

function asOutcome(error: unknown): { refusal: RefusalFacts } {
  if (error instanceof ApiRefusal) return { refusal: error.facts };
  throw error;
}

async function unlessRefused<Value>(answer: Promise<Value>): Promise<Value | undefined> {
  try {
    return await answer;
  } catch (error) {
    if (error instanceof ApiRefusal) return undefined;
    throw error;
  }
}
