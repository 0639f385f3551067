import { Form, Link, useNavigation } from "@remix-run/react";
import { ArrowDown, ArrowUp, ChevronRight } from "lucide-react";
import type { ReactElement } from "react";
import type { FormAnswer } from "~/kit/form-answer";
import { useTranslate } from "~/ui/messages";
import { SearchBox } from "~/ui/search-box";
import { OwnerForm, OwnerPage } from "../frame";
import { OWNER_PATHS } from "../paths";
import type { ListView, Moves, RowView } from "./view";

export function ListScreen({
  view,
  answer,
}: {
  view: ListView;
  answer: FormAnswer | undefined;
}): ReactElement {
  const t = useTranslate();
  return (
    <OwnerPage view={view} answer={answer}>
      {view.query !== undefined && (
        <Form action={OWNER_PATHS.menu} role="search">
          <SearchBox
            key={view.query}
            name="q"
            defaultValue={view.query}
            label={t("menu.search")}
            buttonLabel={t("common.search")}
          />
        </Form>
      )}
      {view.groups.map(({ id = "", title, rows, empty, links = [] }) => (
        <section key={id} className="stack">
          {title && <h2 dir="auto">{title}</h2>}
          {rows.length === 0 && empty && <p className="quiet">{empty}</p>}
          {rows.length > 0 && (
            <ul className="owner-rows">
              {rows.map((row) => (
                <Row key={row.id} view={view} row={row} />
              ))}
            </ul>
          )}
          {links.map(({ to, label }, index) => (
            <Link key={to} to={to} className={index === 0 ? "button button-soft" : "text-button"}>
              {label}
            </Link>
          ))}
        </section>
      ))}
    </OwnerPage>
  );
}

function Row({ view, row }: { view: ListView; row: RowView }): ReactElement {
  const t = useTranslate();
  const { id, to, title, text, note, isHidden, isNested, moves } = row;
  return (
    <li id={id} className={isNested ? "owner-nested" : undefined}>
      <Link to={to}>
        <span>
          <strong>
            <bdi>{title}</bdi>
          </strong>{" "}
          {isHidden && <span className="pill">{t("owner.hidden")}</span>}{" "}
          <span className="hint">{text}</span>{" "}
          {note && <span className="hint owner-note">{note}</span>}
        </span>
        {!moves && <ChevronRight className="directional" />}
      </Link>
      {moves && <MoveButtons view={view} row={row} moves={moves} />}
    </li>
  );
}

function MoveButtons({
  view,
  row,
  moves,
}: {
  view: ListView;
  row: RowView;
  moves: Moves;
}): ReactElement {
  const t = useTranslate();
  const name = row.title;
  const toggle = row.isHidden ? "show" : "hide";
  const isBusy = useNavigation().formData?.get("key") === moves.key;
  return (
    <OwnerForm view={view} fields={{ ...moves }} aria-busy={isBusy} replace preventScrollReset>
      <button type="submit" className="text-button" name="intent" value={toggle}>
        {t(`owner.${toggle}`)} <span className="unseen">{name}</span>
      </button>
      <button
        type="submit"
        className="icon-button"
        name="intent"
        value="up"
        disabled={moves.above === undefined}
        aria-label={t("owner.moveUp", { name })}
      >
        <ArrowUp />
      </button>
      <button
        type="submit"
        className="icon-button"
        name="intent"
        value="down"
        disabled={moves.below === undefined}
        aria-label={t("owner.moveDown", { name })}
      >
        <ArrowDown />
      </button>
    </OwnerForm>
  );
}
