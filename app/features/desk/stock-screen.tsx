import { Form } from "@remix-run/react";
import type { ReactElement } from "react";
import { PageHead } from "~/kit/form-parts";
import { useTranslate } from "~/ui/messages";
import { SearchBox } from "~/ui/search-box";
import { DeskForm, DeskProblem } from "./desk-form";
import type { StockView } from "./stock.server";

export function StockScreen({ view }: { view: StockView }): ReactElement {
  const t = useTranslate();
  return (
    <div className="page page-narrow">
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
      {view.items.length === 0 && <p className="desk-empty">{t("desk.noItems")}</p>}
      <ul className="desk-stock">
        {view.items.map(({ id, name, category, isSoldOut }) => (
          <li key={id}>
            <p id={`item-${id}`}>
              <strong>{name}</strong>{" "}
              {isSoldOut && <span className="count">{t("desk.soldOut")}</span>}
              <span className="hint">{category}</span>
            </p>
            <DeskForm fields={{ intent: isSoldOut ? "restock" : "sell-out", id }}>
              <button
                type="submit"
                className={isSoldOut ? "button" : "button button-soft"}
                aria-describedby={`item-${id}`}
              >
                {t(isSoldOut ? "desk.restock" : "desk.sellOut")}
              </button>
            </DeskForm>
          </li>
        ))}
      </ul>
      {view.hasMore && <p className="hint">{t("desk.moreItems")}</p>}
    </div>
  );
}
