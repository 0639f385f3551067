import { Form, Link } from "@remix-run/react";
import { MapPin, WifiOff } from "lucide-react";
import type { ReactElement } from "react";
import { returningTo } from "~/kit/paths";
import { BackLink } from "~/ui/back-link";
import { EmptyState } from "~/ui/empty-state";
import { ErrorSummary } from "~/ui/error-summary";
import { useTranslate } from "~/ui/messages";
import { Notice } from "~/ui/notice";
import { useVenue } from "../page/use-shell";
import type { AreaView } from "./area-page.server";
import type { AreaAnswer } from "./choose-place.server";
import { MapOpener } from "./map/map-opener";
import { PlaceButton, PlaceList } from "./place-list";

export function AreaScreen({
  view,
  answer,
}: {
  view: AreaView;
  answer: AreaAnswer | undefined;
}): ReactElement {
  const t = useTranslate();
  const { paths } = useVenue();
  const { returnTo, groups, current, offer } = view;
  const action = returningTo(paths.area, returnTo);
  return (
    <div className="page page-narrow">
      <div className="page-head">
        {/* Checkout would only lead here again. */}
        <BackLink
          to={returnTo === paths.checkout && !current ? paths.cart : returnTo}
          label={t("common.back")}
        />
        <h1>{t("delivery.title")}</h1>
        <ErrorSummary problems={answer ? [{ message: answer.problem }] : []} attempt={answer} />
        {view.isGone && !answer && <Notice tone="problem">{t("delivery.gone")}</Notice>}
      </div>
      {offer && (
        <div className="panel branch-offer" role="status">
          <p>
            <strong>{offer.text}</strong> <span className="hint">{offer.terms}</span>
          </p>
          <Link className="button" to={offer.href}>
            {t("delivery.orderFrom", { branch: offer.branchName })}
          </Link>
        </div>
      )}
      {current && (
        <Form className="place" method="post" action={action} replace>
          <MapPin />
          <p>
            <strong>{current.name}</strong> <span className="hint">{current.terms}</span>
          </p>
          <button type="submit" className="text-button" name="intent" value="reset-delivery">
            {t("delivery.forget")}
          </button>
        </Form>
      )}
      {view.locations.length > 0 && (
        <section className="place-list">
          <h2>{t("delivery.saved")}</h2>
          {view.locations.map(({ id, name, text }) => (
            <PlaceButton
              key={id}
              row={{ kind: "location", value: String(id), name, terms: text }}
              action={action}
            />
          ))}
        </section>
      )}
      {view.hasMap && <MapOpener key={current?.name} path={`${paths.area}/map`} action={action} />}
      {groups ? (
        <PlaceList groups={groups} query={view.query} returnTo={returnTo} action={action} />
      ) : (
        <EmptyState
          icon={<WifiOff />}
          title={t("common.serverErrorTitle")}
          text={t("delivery.failed")}
        >
          <a className="button" href={action}>
            {t("common.tryAgain")}
          </a>
        </EmptyState>
      )}
    </div>
  );
}
