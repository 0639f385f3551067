import { Link } from "@remix-run/react";
import { Wallet } from "lucide-react";
import type { ReactElement } from "react";
import { PageHead } from "~/kit/form-parts";
import { EmptyState } from "~/ui/empty-state";
import { useTranslate } from "~/ui/messages";
import { Notice } from "~/ui/notice";
import { PageLinks } from "~/ui/page-links";
import { RichText } from "~/ui/rich-text";
import { RowLink } from "~/ui/row-link";
import { useVenue } from "../page/use-shell";
import type { EntryRow, WalletView } from "./wallet.server";

const RECENT_ENTRIES = 5;

export function WalletScreen({ view }: { view: WalletView }): ReactElement {
  const t = useTranslate();
  const { paths, balance, onHold, packages, entries, policy } = view;
  return (
    <div className="page page-narrow">
      <PageHead title={t("wallet.title")} back={useVenue().paths.account} />
      <section className="panel balance">
        <p>
          {t("wallet.balance")}{" "}
          <strong>
            <bdi>{balance}</bdi>
          </strong>
        </p>
        {view.isPractice && <b>{t("practice.money")}</b>}
        {onHold && <p className="hint">{t("wallet.onHold", { amount: onHold })}</p>}
        {packages.length > 0 && (
          <Link className="button" to={paths.packages}>
            {t("wallet.topUp")}
          </Link>
        )}
      </section>
      <LapsedPractice amount={view.lapsedPractice} />
      {entries.length > 0 && (
        <section>
          <h2>{t("wallet.recent")}</h2>
          <Entries entries={entries.slice(0, RECENT_ENTRIES)} />
          <Link className="text-button" to={paths.history}>
            {t("wallet.allHistory")}
          </Link>
        </section>
      )}
      <Policy policy={policy} />
    </div>
  );
}

export function PackagesScreen({ view }: { view: WalletView }): ReactElement {
  const t = useTranslate();
  return (
    <div className="page page-narrow">
      <PageHead title={t("wallet.topUp")} back={view.paths.home} />
      {view.packages.length === 0 && (
        <EmptyState
          icon={<Wallet />}
          title={t("wallet.noPackagesTitle")}
          text={t("wallet.noPackagesText")}
        />
      )}
      <div className="stack">
        {view.packages.map(({ name, text, price, href }) => (
          <RowLink key={href} to={href} title={name} text={text} end={price} />
        ))}
      </div>
    </div>
  );
}

export function WalletHistoryScreen({ view }: { view: WalletView }): ReactElement {
  const t = useTranslate();
  return (
    <div className="page page-narrow">
      <PageHead title={t("wallet.history")} back={view.paths.home} />
      <LapsedPractice amount={view.lapsedPractice} />
      {view.entries.length > 0 ? (
        <Entries entries={view.entries} />
      ) : (
        <EmptyState icon={<Wallet />} title={t("wallet.emptyTitle")} text={t("wallet.emptyText")} />
      )}
      <PageLinks page={view.page} hasMore={view.hasMore} />
    </div>
  );
}

export function Policy({ policy }: { policy: string }): ReactElement | null {
  const t = useTranslate();
  return policy ? (
    <section className="stack">
      <h2>{t("wallet.policy")}</h2>
      <RichText html={policy} />
    </section>
  ) : null;
}

function LapsedPractice({ amount }: { amount: string }): ReactElement | null {
  const t = useTranslate();
  return amount ? <Notice>{t("practice.lapsed", { amount })}</Notice> : null;
}

function Entries({ entries }: { entries: readonly EntryRow[] }): ReactElement {
  return (
    <ul className="cart-lines">
      {entries.map(({ name, at, amount, isCredit, href }, position) => (
        <li key={position}>
          <p className="line-text">
            {href ? <Link to={href}>{name}</Link> : name} <span className="hint">{at}</span>
          </p>
          <bdi className={isCredit ? "line-price credit" : "line-price"}>{amount}</bdi>
        </li>
      ))}
    </ul>
  );
}
