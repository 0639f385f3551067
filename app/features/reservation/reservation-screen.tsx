import { Form, Link } from "@remix-run/react";
import { CalendarPlus, ReceiptText } from "lucide-react";
import type { ReactElement } from "react";
import type { FormAnswer } from "~/kit/form-answer";
import { problemsIn } from "~/kit/form-answer";
import { Confirm } from "~/kit/form-parts";
import { WhatsAppLink } from "~/kit/whatsapp-link";
import { ErrorSummary } from "~/ui/error-summary";
import { FactList } from "~/ui/fact-list";
import { useTranslate } from "~/ui/messages";
import { RowLink } from "~/ui/row-link";
import { RefreshLink, useLiveStatus } from "../order/live-status";
import { StatusHead } from "../order/status-head";
import type { ReservationView } from "./reservation.server";

export function ReservationScreen({
  view,
  answer,
}: {
  view: ReservationView;
  answer: FormAnswer | undefined;
}): ReactElement {
  const t = useTranslate();
  const { links } = view;
  useLiveStatus(view.mark, links.self);
  return (
    <Form className="page page-narrow" method="post" action={links.self}>
      <ErrorSummary problems={problemsIn(answer)} attempt={answer} />
      <StatusHead {...view} time={view.when} />
      <p className="quiet centred">{view.explanation}</p>
      {links.calendar && (
        <a className="button" href={links.calendar} download>
          <CalendarPlus />
          {t("reservation.addToCalendar")}
        </a>
      )}
      {links.again && (
        <Link className="button" to={links.again}>
          {t("reservation.again")}
        </Link>
      )}
      {links.order && (
        <RowLink
          to={links.order}
          icon={<ReceiptText />}
          title={t("reservation.order")}
          text={t("reservation.orderHint")}
        />
      )}
      <section className="panel">
        <h2>{t("common.details")}</h2>
        <FactList facts={view.facts} />
      </section>
      <div className="actions">
        {view.mark && <RefreshLink href={links.self} />}
        <WhatsAppLink href={links.whatsapp} />
      </div>
      {view.canCancel && (
        <Confirm
          label={t("reservation.cancel")}
          intent="cancel-reservation"
          action={t("reservation.cancelNow")}
        >
          {t(links.order ? "reservation.cancelBothText" : "reservation.cancelText")}
        </Confirm>
      )}
    </Form>
  );
}
