import { Form } from "@remix-run/react";
import { Ellipsis } from "lucide-react";
import { type ReactElement, useState } from "react";
import { PageHead } from "~/kit/form-parts";
import { Field } from "~/ui/field";
import { useTranslate } from "~/ui/messages";
import { SearchBox } from "~/ui/search-box";
import { AutoRefresh, DeskForm, DeskProblem } from "./desk-form";
import type { StockRow, StockView } from "./stock.server";
import { useFollowBoard } from "./use-live-board";

export function StockScreen({ view }: { view: StockView }): ReactElement {
  const t = useTranslate();
  useFollowBoard(view.version);
  const list = (kind: RowProps["kind"]): ReactElement => (
    <ul className="desk-stock">
      {view[kind].map((row) => (
        <Row key={row.id} kind={kind} row={row} keepsStock={view.keepsStock} />
      ))}
    </ul>
  );
  return (
    <div className="page page-narrow">
      <AutoRefresh seconds={60} />
      <PageHead title={t("desk.stock")}>
        <p className="quiet">{t("desk.stockHint")}</p>
      </PageHead>
      <DeskProblem />
      <Form>
        <SearchBox
          name="q"
          label={t("desk.findItem")}
          buttonLabel={t("desk.find")}
          defaultValue={view.query}
        />
      </Form>
      {view.items.length + view.options.length === 0 && (
        <p className="desk-empty">{t("desk.noItems")}</p>
      )}
      {list("items")}
      {view.options.length > 0 && <h2>{t("desk.options")}</h2>}
      {list("options")}
      {view.hasMore && <p className="hint">{t("desk.moreItems")}</p>}
    </div>
  );
}

interface RowProps {
  readonly kind: "items" | "options";
  readonly row: StockRow;
  readonly keepsStock: boolean;
}

function Row({ kind, row, keepsStock }: RowProps): ReactElement {
  const t = useTranslate();
  const { id, name, category, isSoldOut, until, count } = row;
  const labelId = `${kind}-${id}`;
  // The field starts afresh as it is opened, and not under the hands of someone who is typing.
  const [startedFrom, setStartedFrom] = useState(count);
  const button = (intent: string, className: string, label: string): ReactElement => (
    <DeskForm className="stack" fields={{ intent, kind, id }}>
      <button type="submit" className={className} aria-describedby={labelId}>
        {label}
      </button>
    </DeskForm>
  );
  return (
    <li>
      <p id={labelId}>
        <strong>{name}</strong> {isSoldOut && <span className="count">{t("desk.soldOut")}</span>}{" "}
        {!!count && <span className="pill">{t("desk.unitsLeft", { number: count })}</span>}
        <span className="hint">{[category, until].filter(Boolean).join(" · ")}</span>
      </p>
      {isSoldOut
        ? button("restock", "button", t("desk.restock"))
        : button("sell-out", "button button-soft", t("desk.sellOut"))}
      {keepsStock && (
        <details suppressHydrationWarning onToggle={() => setStartedFrom(count)}>
          <summary className="icon-button" aria-label={t("desk.moreFor", { name })}>
            <Ellipsis />
          </summary>
          <div className="stack">
            {!isSoldOut &&
              button("sell-out-until-opening", "button button-soft", t("desk.sellOutUntilOpening"))}
            <DeskForm className="desk-count" fields={{ intent: "count-stock", kind, id }}>
              <Field
                key={startedFrom}
                id={`${labelId}-count`}
                name="count"
                label={t("desk.countLeft")}
                hint={t("desk.countHint")}
                defaultValue={startedFrom}
                inputMode="numeric"
                autoComplete="off"
              />
              <button type="submit" className="button">
                {t("time.save")}
              </button>
            </DeskForm>
          </div>
        </details>
      )}
    </li>
  );
}
