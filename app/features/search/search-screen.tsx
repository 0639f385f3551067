import { Form, Link, useSubmit } from "@remix-run/react";
import { SearchX } from "lucide-react";
import { type FormEvent, type ReactElement, useEffect, useRef } from "react";
import { BackLink } from "~/ui/back-link";
import { EmptyState } from "~/ui/empty-state";
import { useTranslate } from "~/ui/messages";
import { SearchBox } from "~/ui/search-box";
import { FilterFields, useCurrentFilter } from "../menu/filters";
import { Listing } from "../menu/listing";
import { useVenue } from "../page/use-shell";
import type { SearchView } from "./search.server";

const PAUSE_MS = 200;

export function SearchScreen({
  search,
  refusal,
}: {
  search: SearchView;
  refusal: string | undefined;
}): ReactElement {
  const t = useTranslate();
  useCurrentFilter(search.filters);
  const { paths } = useVenue();
  const submit = useSubmit();
  const timer = useRef<number>();
  useEffect(() => {
    // A search that is still to be sent would cancel whatever this tap opens.
    const giveWay = ({ target }: MouseEvent): void => {
      if ((target as Element).closest("a")) clearTimeout(timer.current);
    };
    document.addEventListener("click", giveWay, true);
    return () => {
      document.removeEventListener("click", giveWay, true);
      clearTimeout(timer.current);
    };
  }, []);

  const searchSoon = ({ currentTarget: { form, value } }: FormEvent<HTMLInputElement>): void => {
    const send = (): void => {
      const boxes = [...(form?.querySelectorAll<HTMLInputElement>("[type=checkbox]") ?? [])];
      // Only a change to the filter has to be posted, which takes a second request.
      if (boxes.some((box) => box.checked !== box.defaultChecked))
        form?.querySelector<HTMLElement>(".search-box button")?.click();
      else submit({ q: value }, { action: paths.search, replace: true, preventScrollReset: true });
    };
    clearTimeout(timer.current);
    timer.current = window.setTimeout(send, PAUSE_MS);
  };

  // The words and the filter share a form, so that sending either keeps the other.
  const head = (
    <search className="stack search-form">
      <Form
        className="stack"
        method={search.filters ? "post" : "get"}
        action={paths.search}
        autoComplete="off"
        replace
        preventScrollReset
        onSubmit={() => clearTimeout(timer.current)}
      >
        <BackLink to={paths.menu} label={t("tab.menu")} />
        <h1 className="unseen">{t("menu.search")}</h1>
        <SearchBox
          name="q"
          label={t("menu.search")}
          buttonLabel={t("common.search")}
          intent={search.filters && "set-filter"}
          defaultValue={search.query}
          autoFocus={!search.query}
          onChange={searchSoon}
        />
        {search.filters && <FilterFields filters={search.filters} />}
      </Form>
      <p className="hint" role="status">
        {search.summary}
      </p>
    </search>
  );
  return (
    <div className="menu search">
      <Listing sections={search.sections} refusal={refusal} head={head}>
        {search.empty && (
          <EmptyState icon={<SearchX />} {...search.empty}>
            <Link className="button" to={paths.menu}>
              {t("common.browseMenu")}
            </Link>
          </EmptyState>
        )}
      </Listing>
    </div>
  );
}
