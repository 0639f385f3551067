import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import type { WalletEntry, WalletPackage } from "~/domain/account";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { pageNumberIn } from "~/edge/parameters";
import { seeOther } from "~/edge/responses";
import { sanitised } from "~/edge/rich-text.server";
import { moneyText } from "~/kit/money-text.server";
import { orderPath, venuePath } from "~/kit/paths";
import { pageTitle, type Screen } from "~/kit/screen";
import { instantLabel } from "~/kit/time-labels.server";
import { requireNamedAccount } from "~/shop/account.server";
import { requireVenue } from "~/shop/guards.server";

interface PackageRow {
  readonly name: string;
  readonly text: string;
  readonly price: string;
  readonly href: string;
}

export interface EntryRow {
  readonly name: string;
  readonly at: string;
  readonly amount: string;
  readonly isCredit: boolean;
  readonly href: string | undefined;
}

/** The wallet's three pages show different parts of this. */
export interface WalletView extends Screen {
  readonly paths: Readonly<Record<"home" | "history" | "packages", string>>;
  readonly balance: string;
  readonly isPractice: boolean;
  readonly lapsedPractice: string;
  readonly onHold: string;
  readonly policy: string;
  readonly packages: readonly PackageRow[];
  readonly entries: readonly EntryRow[];
  readonly page: number;
  readonly hasMore: boolean;
}

export type WalletVenue = Venue & { readonly wallet: NonNullable<Venue["wallet"]> };

export async function requireWalletVenue(args: LoaderFunctionArgs): Promise<WalletVenue> {
  const { wallet, ...venue } = await requireVenue(args);
  if (!wallet) throw seeOther(venuePath(venue.referenceId, "account"));
  return { ...venue, wallet };
}

export function creditText(
  context: RequestContext,
  venue: Venue,
  { price, credit }: WalletPackage,
): string {
  const values = {
    amount: moneyText(context, venue, credit),
    bonus: moneyText(context, venue, credit - price),
  };
  return context.t(credit > price ? "wallet.creditWithBonus" : "wallet.credit", values);
}

export async function loadWallet(args: LoaderFunctionArgs): Promise<WalletView> {
  const { context } = args;
  const venue = await requireWalletVenue(args);
  const page = pageNumberIn(context.pageUrl);
  const { wallet } = await requireNamedAccount(context, venue, page);
  const path = (name: string | number): string => venuePath(venue.referenceId, "wallet", name);
  return {
    title: pageTitle(context.t("wallet.title"), venue.name),
    paths: { home: path("home"), history: path("history"), packages: path("walletPackage") },
    balance: moneyText(context, venue, wallet.balance),
    isPractice: wallet.isPractice,
    lapsedPractice:
      wallet.lapsedPractice > 0 ? moneyText(context, venue, wallet.lapsedPractice) : "",
    onHold: wallet.onHold > 0 ? moneyText(context, venue, wallet.onHold) : "",
    policy: sanitised(venue.wallet.policy),
    packages: venue.wallet.packages.map((each) => ({
      name: each.name,
      text: creditText(context, venue, each),
      price: moneyText(context, venue, each.price),
      href: path(each.id),
    })),
    entries: wallet.history.map((entry) => entryRow(context, venue, entry)),
    page,
    hasMore: wallet.hasMoreHistory,
  };
}

function entryRow(
  context: RequestContext,
  venue: Venue,
  { kind, amount, at, order, packageName, isPractice }: WalletEntry,
): EntryRow {
  const { t } = context;
  return {
    name: t(`wallet.entry_${kind}`, { number: order?.number, name: packageName }),
    at: [instantLabel(context, venue, at, "dateAndTime"), isPractice && t("practice.money")]
      .filter(Boolean)
      .join(" · "),
    amount: moneyText(context, venue, amount),
    isCredit: amount > 0,
    href: order && orderPath(venue.referenceId, order.id),
  };
}
