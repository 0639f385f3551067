import { Form } from "@remix-run/react";
import { Check, SearchX } from "lucide-react";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { LIMITS } from "~/domain/limits";
import { matcherFor } from "~/domain/search";
import { EmptyState } from "~/ui/empty-state";
import { useTranslate } from "~/ui/messages";
import { SearchBox } from "~/ui/search-box";
import { MixedText } from "~/ui/venue-text";
import type { PlaceGroup, PlaceRow } from "./place-groups.server";

interface Props {
  readonly groups: readonly PlaceGroup[];
  readonly query: string;
  readonly returnTo: string;
  readonly action: string;
}

/** The page holds every place, so with JavaScript a search needs no request. */
export function PlaceList({ groups, query, returnTo, action }: Props): ReactElement {
  const t = useTranslate();
  const form = useRef<HTMLFormElement>(null);
  const [typed, setTyped] = useState(query);
  // What was typed before the page was hydrated.
  useEffect(() => setTyped(form.current?.q.value ?? ""), []);

  const matches = typed.trim() ? matcherFor(typed) : (): boolean => true;
  const shown = groups
    .map(({ name, rows }) => ({ name, rows: rows.filter(({ words }) => matches(words)) }))
    .filter(({ rows }) => rows.length > 0);
  return (
    <>
      <search>
        <form ref={form} onSubmit={(event) => event.preventDefault()}>
          <input type="hidden" name="returnTo" value={returnTo} />
          <SearchBox
            name="q"
            label={t("delivery.search")}
            buttonLabel={t("common.search")}
            defaultValue={query}
            maxLength={LIMITS.searchQuery}
            onChange={(event) => setTyped(event.target.value)}
          />
        </form>
      </search>
      {shown.map(({ name, rows }) => (
        <section key={name} className="place-list">
          <h2>
            <MixedText>{name}</MixedText>
          </h2>
          {rows.map((row) => (
            <PlaceButton key={row.value} row={row} action={action} />
          ))}
        </section>
      ))}
      <div role="status">
        {shown.length === 0 && (
          <EmptyState
            icon={<SearchX />}
            title={t("delivery.noneTitle")}
            text={t("delivery.noneText")}
          />
        )}
      </div>
    </>
  );
}

type Row = Pick<PlaceRow, "value" | "name" | "terms"> &
  Partial<Pick<PlaceRow, "branchName" | "isChosen">> & {
    readonly kind: PlaceRow["kind"] | "location";
  };

export function PlaceButton({ row, action }: { row: Row; action: string }): ReactElement {
  const t = useTranslate();
  const { kind, value, name, terms, branchName, isChosen } = row;
  return (
    <Form method="post" action={action} replace>
      <input type="hidden" name={kind} value={value} />
      <button
        type="submit"
        name="intent"
        value={`choose-${kind}`}
        aria-current={isChosen || undefined}
      >
        <span>
          <strong>
            <MixedText>{name}</MixedText>
          </strong>{" "}
          {branchName && (
            <span className="pill">{t("delivery.branch", { branch: branchName })}</span>
          )}{" "}
          <span className="hint">{terms}</span>
        </span>
        {isChosen && <Check />}
      </button>
    </Form>
  );
}
