import { Link, useSubmit } from "@remix-run/react";
import { SearchX } from "lucide-react";
import { type FormEvent, type ReactElement, useEffect, useRef } from "react";
import { BackLink } from "~/ui/back-link";
import { EmptyState } from "~/ui/empty-state";
import { useTranslate } from "~/ui/messages";
import { SearchBox } from "~/ui/search-box";
import { FilterForm, useCurrentFilter } from "../menu/filters";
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

  const searchAfter =
    (delay: number) =>
    (event: FormEvent<HTMLFormElement>): void => {
      const form = event.currentTarget;
      if (event.type === "submit") event.preventDefault();
      clearTimeout(timer.current);
      timer.current = window.setTimeout(
        () => submit(form, { replace: true, preventScrollReset: true }),
        delay,
      );
    };

  const head = (
    <search className="stack search-form">
      <form
        className="stack"
        action={paths.search}
        onChange={searchAfter(PAUSE_MS)}
        onSubmit={searchAfter(0)}
      >
        <BackLink to={paths.menu} label={t("tab.menu")} />
        <h1 className="unseen">{t("menu.search")}</h1>
        <SearchBox
          name="q"
          label={t("menu.search")}
          buttonLabel={t("common.search")}
          defaultValue={search.query}
          autoFocus={!search.query}
        />
      </form>
      {search.filters && <FilterForm filters={search.filters} />}
      <p className="hint" role="status">
        {search.summary}
      </p>
    </search>
  );
  return (
    <div className="menu search">
      <Listing sections={search.sections} refusal={refusal} head={head}>
        {search.query && search.sections.length === 0 && (
          <EmptyState
            icon={<SearchX />}
            title={t("menu.noResultsTitle")}
            text={t("menu.noResultsText")}
          >
            <Link className="button" to={paths.menu}>
              {t("common.browseMenu")}
            </Link>
          </EmptyState>
        )}
      </Listing>
    </div>
  );
}
