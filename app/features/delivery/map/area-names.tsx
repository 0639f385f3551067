import { bounds, type Map as LeafletMap, PolyUtil } from "leaflet";
import polylabel from "polylabel";
import { memo, type ReactElement, useReducer } from "react";
import { createPortal } from "react-dom";
import { useMapEvents } from "react-leaflet";
import { type Position, polygonsOf } from "~/domain/shape";
import type { Zone } from "~/domain/zones";

const LETTER_PX = 7;
const LINE_PX = 18;

interface Label {
  readonly name: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  /** How far it is from the nearest edge of its shape. */
  readonly room: number;
}

/** For a map with no tiles. A name that would run into another waits for a closer zoom. */
export const AreaNames = memo(function AreaNames({
  zones,
}: {
  zones: readonly Zone[];
}): ReactElement {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const map = useMapEvents({ moveend: redraw });
  const labels = zones
    .flatMap(({ areas }) => areas)
    .flatMap(({ name, shape }) => polygonsOf(shape).flatMap((rings) => labelIn(map, name, rings)))
    .sort((a, b) => b.room - a.room);

  const shown: Label[] = [];
  for (const label of labels) {
    const isClear = shown.every(
      ({ x, y, width }) =>
        Math.abs(y - label.y) > LINE_PX || Math.abs(x - label.x) > (width + label.width) / 2,
    );
    if (isClear) shown.push(label);
  }
  const names = shown.map(({ name, x, y }) => (
    <bdi key={`${x} ${y}`} className="map-name" style={{ left: x, top: y }}>
      {name}
    </bdi>
  ));
  return createPortal(names, map.getPanes().tooltipPane);
});

/** In the middle of the part that is in view, since an area's own middle is often out of it. */
function labelIn(map: LeafletMap, name: string, rings: readonly Position[][]): Label[] {
  const width = name.length * LETTER_PX;
  const size = map.getSize();
  const view = bounds(
    map.containerPointToLayerPoint([width / 2, LINE_PX]),
    map.containerPointToLayerPoint([size.x - width / 2, size.y - 2 * LINE_PX]),
  );
  const [outline = [], ...holes] = rings.map((ring) => {
    const corners = ring.map(([lng, lat]) => map.latLngToLayerPoint({ lat, lng }));
    return PolyUtil.clipPolygon(corners, view).map(({ x, y }): [number, number] => [x, y]);
  });
  if (outline.length < 3) return [];
  const pole = polylabel([outline, ...holes], 1);
  const [x = 0, y = 0] = pole;
  // An area that fills the view has its middle under the pin.
  const drop = pole.distance > 3 * LINE_PX ? LINE_PX : 0;
  return pole.distance > 0 ? [{ name, x, y: y + drop, width, room: pole.distance }] : [];
}
