import type { ReactElement } from "react";
import { useTranslate } from "~/ui/messages";
import { PrintButton } from "~/ui/print-button";
import type { CodesView } from "./codes.server";
import { OwnerPage } from "./frame";

export function CodesScreen({ view }: { view: CodesView }): ReactElement {
  const t = useTranslate();
  return (
    <div className="owner-printing">
      <OwnerPage view={view} hint={t("owner.codesHint")}>
        <PrintButton className="button" />
        <div className="owner-codes">
          {view.codes.map(({ address, place, label, svg, captions }) => (
            <section key={address}>
              <p dir="auto">{place}</p>
              {label && <h2 dir="auto">{label}</h2>}
              <div aria-hidden dangerouslySetInnerHTML={{ __html: svg }} />
              {[...new Set(captions)].map((caption) => (
                <p key={caption} dir="auto">
                  {caption}
                </p>
              ))}
              <small dir="ltr">{address}</small>
            </section>
          ))}
        </div>
      </OwnerPage>
    </div>
  );
}
