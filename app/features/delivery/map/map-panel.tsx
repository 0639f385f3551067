import { Form } from "@remix-run/react";
import leafletStyles from "leaflet/dist/leaflet.css?inline";
import { LocateFixed } from "lucide-react";
import { type ReactElement, useEffect, useRef, useState } from "react";
import type { Pin } from "~/domain/shape";
import { areaAtPin } from "~/domain/zones";
import type { FoundPlace } from "~/edge/maps/geocoder.server";
import { useTranslate } from "~/ui/messages";
import { Notice } from "~/ui/notice";
import { ScreenStyles } from "~/ui/screen-styles";
import { findPlaces } from "./find-places";
import mapStyles from "./map.css?inline";
import type { MapView, MapZone } from "./map.server";
import { PlaceSearch } from "./place-search";
import { ZoneMap } from "./zone-map";

interface Props {
  readonly view: MapView;
  readonly path: string;
  readonly action: string;
}

/** The pin's street is looked up once it has come to rest. */
const REST_MS = 700;
const LOCATE_TIMEOUT_MS = 15_000;

export function MapPanel({ view, path, action }: Props): ReactElement {
  const t = useTranslate();
  const panel = useRef<HTMLElement>(null);
  const [pin, setPin] = useState(view.pin);
  const [picked, setPicked] = useState<FoundPlace>();
  const [jump, setJump] = useState<Pin>();
  const [locating, setLocating] = useState<"waiting" | "failed">();
  useEffect(() => {
    panel.current?.scrollIntoView({ block: "start" });
  }, []);

  const jumpTo = (place: Pin): void => {
    setPin(place);
    setJump({ ...place });
    setLocating(undefined);
  };
  const locate = (): void => {
    setLocating("waiting");
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => jumpTo({ lat: coords.latitude, lng: coords.longitude }),
      () => setLocating("failed"),
      { enableHighAccuracy: true, timeout: LOCATE_TIMEOUT_MS },
    );
  };
  const served = pin && servedAt(view.zones, pin);
  const isPicked = picked !== undefined && picked.pin === pin;
  const lookedUp = usePlaceAt(path, view.hasSearch && served && !isPicked ? pin : undefined);
  const found = isPicked ? picked : lookedUp;
  const pick = (place: FoundPlace): void => {
    setPicked(place);
    jumpTo(place.pin);
  };
  return (
    <section ref={panel} className="stack map" aria-label={t("map.title")}>
      <ScreenStyles css={leafletStyles + mapStyles} />
      {view.hasSearch && <PlaceSearch path={path} onChoose={pick} />}
      <div className="map-frame" dir="ltr">
        <ZoneMap view={view} pin={pin ?? view.centre} jump={jump} onMove={setPin} />
        <Credits view={view} />
        <button
          type="button"
          className="chip map-locate"
          aria-busy={locating === "waiting"}
          onClick={locate}
        >
          <LocateFixed />
          {t("map.locate")}
        </button>
      </div>
      {locating === "failed" && <Notice tone="problem">{t("map.locateFailed")}</Notice>}
      <p id="map-help" className={pin ? "unseen" : "quiet"}>
        {t("map.help")}
      </p>
      <p role="status" className={pin && !served ? "field-error" : undefined}>
        {pin && !served && t("map.outside")}
        {served && (
          <>
            <strong>{served.name}</strong>{" "}
            {served.zone.branchName && (
              <span className="pill">
                {t("delivery.branch", { branch: served.zone.branchName })}
              </span>
            )}{" "}
            <span className="hint">{served.zone.terms}</span>{" "}
            <bdi className="hint">{found?.name}</bdi>
          </>
        )}
      </p>
      <Form method="post" action={action} replace>
        <input type="hidden" name="lat" value={pin?.lat.toFixed(6) ?? ""} />
        <input type="hidden" name="lng" value={pin?.lng.toFixed(6) ?? ""} />
        <input type="hidden" name="street" value={found?.street ?? ""} />
        <button type="submit" className="button" name="intent" value="drop-pin" disabled={!served}>
          {t("map.confirm")}
        </button>
      </Form>
    </section>
  );
}

/** This branch's own zones come first. */
function servedAt(
  zones: readonly MapZone[],
  pin: Pin,
): { name: string; zone: MapZone } | undefined {
  const served =
    areaAtPin(
      zones.filter(({ branchName }) => !branchName),
      pin,
    ) ?? areaAtPin(zones, pin);
  const zone = zones.find((each) => each === served?.zone);
  return served && zone && { name: served.area.name, zone };
}

function usePlaceAt(path: string, pin: Pin | undefined): FoundPlace | undefined {
  const [answer, setAnswer] = useState<{ pin: Pin; place: FoundPlace | undefined }>();
  useEffect(() => {
    if (!pin) return undefined;
    const lookUp = async (): Promise<void> => {
      const places = await findPlaces(path, { lat: pin.lat.toFixed(6), lng: pin.lng.toFixed(6) });
      setAnswer({ pin, place: places?.[0] });
    };
    const timer = setTimeout(lookUp, REST_MS);
    return () => clearTimeout(timer);
  }, [path, pin]);
  return answer?.pin === pin ? answer?.place : undefined;
}

/** Written here as text, since Leaflet's own control would take the setting as HTML. */
function Credits({ view: { tiles, hasSearch } }: { view: MapView }): ReactElement {
  const t = useTranslate();
  return (
    <p className="map-credits">
      {tiles?.attribution}{" "}
      {(hasSearch || (tiles && !tiles.attribution)) && (
        <a href="https://www.openstreetmap.org/copyright" target="_blank" rel="noreferrer">
          {t("map.credit")}
        </a>
      )}
    </p>
  );
}
