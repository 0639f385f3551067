import { Link, useMatches } from "@remix-run/react";
import { BookOpen, Ellipsis, House, ShoppingBag, UserRound } from "lucide-react";
import type { ReactElement } from "react";
import { useTranslate } from "~/ui/messages";
import { useCart } from "../cart/use-cart";
import { useVenue } from "../page/use-shell";

export const TAB = { home: 0, menu: 1, cart: 2, profile: 3, more: 4 } as const;

/** A route's `handle`. */
export interface Placement {
  readonly tab?: (typeof TAB)[keyof typeof TAB];
  readonly layout?: "general";
}

export function usePlacement(): Placement {
  const matches = useMatches();
  return (matches[matches.length - 1]?.handle ?? {}) as Placement;
}

const TABS = [
  { name: "home", path: "home", Icon: House },
  { name: "menu", path: "menu", Icon: BookOpen },
  { name: "cart", path: "cart", Icon: ShoppingBag },
  { name: "profile", path: "account", Icon: UserRound },
  { name: "more", path: "more", Icon: Ellipsis },
] as const;

export function Tabs(): ReactElement {
  const t = useTranslate();
  const { paths, hasCart } = useVenue();
  const { count } = useCart();
  const { tab } = usePlacement();
  return (
    <nav className="tabs" aria-label={t("common.mainNavigation")}>
      {TABS.filter(({ name }) => hasCart || name !== "cart").map(({ name, path, Icon }) => (
        <Link key={name} to={paths[path]} aria-current={TAB[name] === tab ? "page" : undefined}>
          <Icon />
          {t(`tab.${name}`)}{" "}
          {name === "cart" && count > 0 && <span className="badge">{count}</span>}
        </Link>
      ))}
    </nav>
  );
}
