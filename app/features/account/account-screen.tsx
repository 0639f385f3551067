import { Form, Link } from "@remix-run/react";
import { CalendarCheck, MapPin, ReceiptText, UserRound, Wallet } from "lucide-react";
import type { ReactElement } from "react";
import type { FormAnswer } from "~/kit/form-answer";
import { problemsIn } from "~/kit/form-answer";
import { SubmitButton } from "~/kit/form-parts";
import { useErasedDraft } from "~/kit/tab-draft";
import { ErrorSummary } from "~/ui/error-summary";
import { FactList } from "~/ui/fact-list";
import { useTranslate } from "~/ui/messages";
import { Notice } from "~/ui/notice";
import { RowLink } from "~/ui/row-link";
import { useVenue } from "../page/use-shell";
import type { AccountView } from "./account.server";

const ICONS = {
  orders: <ReceiptText />,
  reservations: <CalendarCheck />,
  wallet: <Wallet />,
  locations: <MapPin />,
  profile: <UserRound />,
};

export function AccountScreen({
  view,
  answer,
}: {
  view: AccountView;
  answer: FormAnswer | undefined;
}): ReactElement {
  const t = useTranslate();
  const { paths } = useVenue();
  const { customer, details } = view;
  useErasedDraft(view.draft);
  return (
    <div className="page page-narrow">
      <div className="page-head">
        <h1>{customer?.name ? <bdi>{customer.name}</bdi> : t("tab.profile")}</h1>
        {customer && (
          <p className="quiet">
            <bdi>{customer.phone}</bdi>
          </p>
        )}
        <ErrorSummary problems={problemsIn(answer)} attempt={answer} />
        {view.hasLostLogin && <Notice tone="problem">{t("notice.sessionLost")}</Notice>}
      </div>
      {customer ? (
        <div className="stack">
          {customer.links.map(({ kind, text, href }) => (
            <RowLink
              key={kind}
              to={href}
              icon={ICONS[kind]}
              title={t(`account.${kind}`)}
              text={text}
            />
          ))}
        </div>
      ) : (
        <section className="panel">
          <p>{t("account.whyLogIn")}</p>
          <Link className="button" to={view.loginPath}>
            {t("login.title")}
          </Link>
        </section>
      )}
      {(["reservations", "orders"] as const)
        .filter((kind) => view[kind].length > 0)
        .map((kind) => (
          <section key={kind} className="stack">
            <h2>{t(kind === "orders" ? "account.recentOrders" : "account.recentReservations")}</h2>
            {view[kind].map(({ name, placedAt, href }) => (
              <RowLink key={href} to={href} icon={ICONS[kind]} title={name} text={placedAt} />
            ))}
          </section>
        ))}
      {details && (
        <Form className="panel" method="post" action={paths.account}>
          <h2>{t("account.savedDetails")}</h2>
          <p className="hint">{t("account.savedHint")}</p>
          <FactList facts={details} />
          <SubmitButton intent="forget-details" className="text-button">
            {t("account.forget")}
          </SubmitButton>
        </Form>
      )}
      {customer && (
        <Form className="stack" method="post" action={paths.account}>
          <SubmitButton intent="log-out" className="button button-soft">
            {t("account.logOut")}
          </SubmitButton>
        </Form>
      )}
    </div>
  );
}
