import { type FormEvent, type ReactElement, useState } from "react";
import { LIMITS } from "~/domain/limits";
import type { FoundPlace } from "~/edge/maps/geocoder.server";
import { useTranslate } from "~/ui/messages";
import { SearchBox } from "~/ui/search-box";
import { findPlaces } from "./find-places";

type Results = readonly FoundPlace[] | "searching" | "searchFailed" | undefined;

/** It searches on Enter and never while typing, as Nominatim's policy requires. */
export function PlaceSearch({
  path,
  onChoose,
}: {
  path: string;
  onChoose: (place: FoundPlace) => void;
}): ReactElement {
  const t = useTranslate();
  const [results, setResults] = useState<Results>();
  const search = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const q = String(new FormData(event.currentTarget).get("place")).trim();
    if (!q || results === "searching") return;
    setResults("searching");
    void findPlaces(path, { q }).then((found) => setResults(found ?? "searchFailed"));
  };
  const choose = (place: FoundPlace): void => {
    setResults(undefined);
    onChoose(place);
  };
  return (
    <div>
      <form onSubmit={search}>
        <SearchBox
          name="place"
          label={t("map.search")}
          buttonLabel={t("map.runSearch")}
          maxLength={LIMITS.searchQuery}
        />
      </form>
      <p className="hint" role="status">
        {typeof results === "string"
          ? t(`map.${results}`)
          : results?.length === 0 && t("map.noPlaces")}
      </p>
      {typeof results === "object" && (
        <ul className="place-list">
          {results.map((place) => (
            <li key={JSON.stringify(place)}>
              <button type="button" onClick={() => choose(place)}>
                <bdi>{place.name}</bdi>
              </button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
