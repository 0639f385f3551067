import { Link, useNavigation } from "@remix-run/react";
import type { ReactElement, ReactNode } from "react";
import { useTranslate } from "~/ui/messages";
import { Notice } from "~/ui/notice";
import { Thumbnail } from "~/ui/picture";
import { VenueLanguages, VenueText } from "~/ui/venue-text";
import { CartMessages } from "../cart/cart-messages";
import { CartProvider } from "../cart/use-cart";
import { LanguageMenu } from "../page/language-form";
import { Tracking } from "../tracking/tracking";
import { EarlyScripts } from "./inline-assets";
import type { VenueFrame } from "./shell.server";
import { Tabs } from "./tabs";

interface LayoutProps {
  readonly venue?: VenueFrame | undefined;
  readonly children: ReactNode;
}

/** A venue's screens: its name, the five tabs and the cart. */
export function DefaultLayout({
  venue,
  children,
}: LayoutProps & { venue: VenueFrame }): ReactElement {
  return (
    <VenueLanguages.Provider value={venue.languages}>
      <CartProvider loaded={venue.cart}>
        <Frame venue={venue} tabs={<Tabs />}>
          {venue.tracking && <Tracking view={venue.tracking} />}
          {venue.notices.map(({ text, isProblem }) => (
            <Notice key={text} tone={isProblem ? "problem" : "info"}>
              {text}
            </Notice>
          ))}
          {children}
        </Frame>
        <CartMessages />
      </CartProvider>
    </VenueLanguages.Provider>
  );
}

/** The landing page, and errors that belong to no venue. */
export function GeneralLayout({ venue, children }: LayoutProps): ReactElement {
  return <Frame venue={venue}>{children}</Frame>;
}

function Frame({ venue, tabs, children }: LayoutProps & { tabs?: ReactNode }): ReactElement {
  const t = useTranslate();
  const isLoading = useNavigation().state !== "idle";
  return (
    <>
      <a className="skip-link" href="#content">
        {t("common.skipToContent")}
      </a>
      <header className={isLoading ? "top top-loading" : "top"}>
        <Link className="brand" to={venue?.paths.home ?? "/"}>
          {venue?.logo && <Thumbnail stem={venue.logo} size={32} />}
          {!venue && <img src="/favicon.svg" alt="" width={32} height={32} />}
          <span>{venue ? <VenueText>{venue.name}</VenueText> : t("common.sufra")}</span>
        </Link>
        {tabs}
        <LanguageMenu />
      </header>
      <EarlyScripts />
      <main id="content">{children}</main>
    </>
  );
}
