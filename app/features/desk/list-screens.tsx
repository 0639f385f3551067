import { Form, Link, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { PageHead } from "~/kit/form-parts";
import { useTranslate } from "~/ui/messages";
import { SearchBox } from "~/ui/search-box";
import { DeskCards } from "./card";
import { DayPicker } from "./day-picker";
import { AutoRefresh, DeskProblem } from "./desk-form";
import type { CardList, DayListView, FoundView } from "./lists.server";
import { useFollowBoard } from "./use-live-board";

export function DayListScreen({ view }: { view: DayListView }): ReactElement {
  const t = useTranslate();
  const { of, shown, days } = view;
  return (
    <>
      <AutoRefresh seconds={60} />
      <PageHead title={`${t(`desk.${of}`)} · ${shown.label}`}>
        {of === "later" && <p className="quiet">{t("desk.laterHint")}</p>}
      </PageHead>
      {of === "reservations" && <DayPicker shown={shown} />}
      {days.length > 0 && (
        <nav className="desk-days" aria-label={t("time.day")}>
          {days.map(({ day, label, count }) => (
            <Link
              key={day}
              className={day === shown.day ? "chip chip-on" : "chip"}
              to={`?day=${day}`}
              aria-current={day === shown.day ? "date" : undefined}
            >
              {label} <span className="quiet">{count}</span>
            </Link>
          ))}
        </nav>
      )}
      <Cards list={view} empty={t(`desk.${of}Empty`)} />
    </>
  );
}

export function FoundScreen({ view }: { view: FoundView }): ReactElement {
  const t = useTranslate();
  return (
    <>
      <PageHead title={t("desk.search")} />
      <Form className="desk-search">
        <SearchBox
          key={view.query}
          name="q"
          label={t("desk.searchHint")}
          buttonLabel={t("desk.find")}
          defaultValue={view.query}
          dir="auto"
        />
      </Form>
      {view.query && <Cards list={view} empty={t("desk.searchEmpty")} />}
    </>
  );
}

function Cards({ list, empty }: { list: CardList; empty: string }): ReactElement {
  const t = useTranslate();
  const [query] = useSearchParams();
  const { cards, page, hasMore } = list;
  useFollowBoard(list.version);
  const link = (to: number, label: string): ReactElement => (
    <Link
      className="text-button"
      to={`?${new URLSearchParams({ ...Object.fromEntries(query), page: String(to) })}`}
    >
      {label}
    </Link>
  );
  return (
    <>
      <DeskProblem />
      {cards.length === 0 && (
        <p className="desk-empty" role="status">
          {empty}
        </p>
      )}
      <div className="desk-grid">
        <DeskCards cards={cards} heading="h2" />
      </div>
      <div className="link-pair">
        {page > 1 && link(page - 1, t("menu.previousPage"))}
        {hasMore && link(page + 1, t("menu.nextPage"))}
      </div>
    </>
  );
}
