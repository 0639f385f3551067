import { Form, Link } from "@remix-run/react";
import { CalendarCheck, ReceiptText, Star, Users } from "lucide-react";
import type { ReactElement } from "react";
import { Bill } from "~/kit/bill";
import type { FormAnswer } from "~/kit/form-answer";
import { problemsIn } from "~/kit/form-answer";
import { Confirm, PageHead, SubmitButton } from "~/kit/form-parts";
import { WhatsAppLink } from "~/kit/whatsapp-link";
import { ErrorSummary } from "~/ui/error-summary";
import { FactList } from "~/ui/fact-list";
import { useTranslate } from "~/ui/messages";
import { Notice } from "~/ui/notice";
import { PrintButton } from "~/ui/print-button";
import { RowLink } from "~/ui/row-link";
import { useVenue } from "../page/use-shell";
import { Amendments } from "./amendments";
import { TaxDocuments } from "./invoice";
import type { OrderView } from "./order.server";
import { OrderStatus } from "./order-status";
import { Updates } from "./updates";

interface Props {
  readonly view: OrderView;
  readonly answer: FormAnswer | undefined;
}

export function OrderScreen({ view, answer }: Props): ReactElement {
  const t = useTranslate();
  const { paths } = useVenue();
  const table = view.tableCode ? `?${new URLSearchParams({ table: view.tableCode })}` : "";
  return (
    <div className="page page-narrow">
      <Progress view={view} answer={answer} path={view.links.order} />
      <Receipt view={view} />
      <Link
        className="button button-soft no-print"
        to={paths.menu + table}
        reloadDocument={table !== ""}
      >
        {t("common.backToMenu")}
      </Link>
    </div>
  );
}

export function StatusScreen({ view, answer }: Props): ReactElement {
  return (
    <div className="page page-narrow">
      <Progress view={view} answer={answer} path={view.links.status} />
    </div>
  );
}

export function ReceiptScreen({ view }: Pick<Props, "view">): ReactElement {
  return (
    <div className="page page-narrow">
      <PageHead title={view.heading} back={view.links.order}>
        <p className="quiet">
          {useVenue().name} · {view.status}
        </p>
        {view.tone === "ended" && view.news && <Notice>{view.news}</Notice>}
        {view.moneyNotes.map((note) => (
          <Notice key={note}>{note}</Notice>
        ))}
      </PageHead>
      <Receipt view={view} />
      <PrintButton className="button button-soft" />
    </div>
  );
}

function Progress({ view, answer, path }: Props & { path: string }): ReactElement {
  const t = useTranslate();
  const { links, canCancel, tone } = view;
  const { hasCart } = useVenue();
  return (
    <>
      <ErrorSummary problems={problemsIn(answer)} attempt={answer} />
      <OrderStatus view={view} refreshPath={path} />
      {view.updates && <Updates view={view.updates} path={path} />}
      {links.group && (
        <RowLink
          to={links.group}
          icon={<Users />}
          title={t("group.title")}
          text={t("group.whoOwes")}
        />
      )}
      {links.feedback && (
        <RowLink
          to={links.feedback}
          icon={<Star />}
          title={t("order.rate")}
          text={t("order.rateHint")}
        />
      )}
      {links.reservation && (
        <RowLink
          to={links.reservation}
          icon={<CalendarCheck />}
          title={t("order.reservation")}
          text={t("order.reservationHint")}
        />
      )}
      <Form className="stack no-print" method="post" action={path}>
        {links.pay && (
          <Link className="button" to={links.pay}>
            {t("order.payNow")}
          </Link>
        )}
        {tone !== "waiting" && hasCart && (
          <SubmitButton
            intent="order-again"
            className={view.mark || view.hasBill ? "button button-soft" : "button"}
          >
            {t("order.again")}
          </SubmitButton>
        )}
        <div className="actions">
          <Link className="text-button" to={links.receipt}>
            <ReceiptText />
            {t("order.printable")}
          </Link>
          <WhatsAppLink href={links.whatsapp} />
        </div>
        {canCancel && (
          <Confirm label={t("order.cancel")} intent="cancel-order" action={t("order.cancelNow")}>
            {view.cancelText}
          </Confirm>
        )}
      </Form>
    </>
  );
}

function Receipt({ view }: Pick<Props, "view">): ReactElement {
  const t = useTranslate();
  return (
    <>
      {view.bill && (
        <section className="panel">
          <h2>{t("order.receipt")}</h2>
          <Bill bill={view.bill} />
        </section>
      )}
      {view.amendments && (
        <section className="panel">
          <Amendments view={view.amendments} />
        </section>
      )}
      <TaxDocuments copies={view.invoice} />
      <section className="panel">
        <h2>{t("common.details")}</h2>
        <FactList facts={view.facts} />
      </section>
      {view.deliveryFacts.length > 0 && (
        <section className="panel">
          <h2>{t("address.title")}</h2>
          <FactList facts={view.deliveryFacts} />
        </section>
      )}
    </>
  );
}
