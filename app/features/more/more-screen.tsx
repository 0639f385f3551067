import { CalendarCheck, ExternalLink, ScrollText, Settings2, Star, Store } from "lucide-react";
import type { ReactElement } from "react";
import { WhatsAppLink } from "~/kit/whatsapp-link";
import { FactList } from "~/ui/fact-list";
import { useTranslate } from "~/ui/messages";
import { WidePicture } from "~/ui/picture";
import { RowLink } from "~/ui/row-link";
import { VenueText } from "~/ui/venue-text";
import { useVenue } from "../page/use-shell";
import type { MoreLink, MoreView } from "./more.server";

const ICONS: Partial<Record<MoreLink["kind"], ReactElement>> = {
  branches: <Store />,
  feedback: <Star />,
  policies: <ScrollText />,
  settings: <Settings2 />,
};

export function MoreScreen({ view }: { view: MoreView }): ReactElement {
  const t = useTranslate();
  const { status } = useVenue();
  const { about, address, phone } = view;
  const facts = [
    { label: t("more.hours"), value: status.label },
    { label: t("more.address"), value: address },
    { label: t("common.phone"), value: phone, href: `tel:${phone.replace(/[^\d+]/g, "")}` },
  ];
  return (
    <div className="page page-narrow">
      <h1>{t("tab.more")}</h1>
      <div className="stack">
        {view.links.map(({ kind, name, hint, href }) => (
          <RowLink
            key={kind}
            to={href}
            icon={ICONS[kind] ?? <CalendarCheck />}
            title={name}
            text={hint}
          />
        ))}
      </div>
      <section className="panel">
        <h2>{t("more.venue")}</h2>
        {about?.cover && (
          <WidePicture
            className="more-cover"
            stem={about.cover}
            sizes="(max-width:480px) 213px,600px"
          />
        )}
        {about?.description && (
          <p>
            <VenueText>{about.description}</VenueText>
          </p>
        )}
        <FactList facts={facts} />
        <div className="actions">
          <WhatsAppLink href={view.whatsapp} />
          {view.socialLinks.map(({ name, url }) => (
            <a key={url} className="text-button" href={url} target="_blank" rel="noreferrer">
              <ExternalLink className="directional" />
              <bdi>{name}</bdi>
            </a>
          ))}
        </div>
      </section>
      <p className="hint centred">{t("more.poweredBy")}</p>
    </div>
  );
}
