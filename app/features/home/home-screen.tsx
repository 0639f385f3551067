import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { TypeIcon } from "~/kit/type-icon";
import { useTranslate } from "~/ui/messages";
import { Notice } from "~/ui/notice";
import { Thumbnail } from "~/ui/picture";
import { RowLink } from "~/ui/row-link";
import { VenueText } from "~/ui/venue-text";
import { Banners } from "../banners/banners";
import { Hero } from "../hero/hero";
import { LiveOrders } from "../order/live-orders";
import { StructuredData } from "../seo/structured-data";
import type { HomeView } from "./home.server";

export function HomeScreen({ home }: { home: HomeView }): ReactElement {
  const t = useTranslate();
  return (
    <div className="home">
      <Hero hero={home.hero} />
      <LiveOrders orders={home.liveOrders} />
      <section className="stack">
        {home.types.length > 0 ? (
          <h2>{t("home.chooseType")}</h2>
        ) : (
          <Notice>{t("home.noTypes")}</Notice>
        )}
        <div className="row-links">
          {home.types.map(({ kind, name, hint, href }) => (
            <RowLink
              key={kind}
              to={href}
              title={name}
              text={hint}
              icon={<TypeIcon kind={kind} />}
            />
          ))}
        </div>
      </section>
      <Banners banners={home.banners} />
      {home.categories.length > 0 && (
        <section className="stack">
          <h2>{t("home.fromTheMenu")}</h2>
          <div className="tiles">
            {home.categories.map(({ name, href, picture }) => (
              <Link key={href} to={href}>
                <Thumbnail stem={picture} size={160} />
                <VenueText>{name}</VenueText>
              </Link>
            ))}
          </div>
        </section>
      )}
      <StructuredData />
    </div>
  );
}
