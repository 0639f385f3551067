import type { Buffer } from "node:buffer";
import { type Bitmap, type Colour, writePng } from "./png";

const WHITE: Colour = [255, 255, 255];

/** In the middle of a square. Its corner's colour fills the rest, so that a logo's own ground has no edge. */
export function logoIcon(logo: Bitmap, side: number): Buffer {
  const ground = blend(WHITE, ...logo.at(0, 0));
  const [left, top] = [(side - logo.width) >> 1, (side - logo.height) >> 1];
  return writePng(side, (x, y) => {
    const isInside = x >= left && x < left + logo.width && y >= top && y < top + logo.height;
    return isInside ? blend(WHITE, ...logo.at(x - left, y - top)) : ground;
  });
}

/** A white plate on the venue's colour, small enough for any mask. */
export function plateIcon(ground: Colour, side: number): Buffer {
  return writePng(side, (x, y) => {
    const radius = Math.hypot(x + 0.5 - side / 2, y + 0.5 - side / 2);
    const within = (share: number): number => Math.min(1, Math.max(0, share * side - radius + 0.5));
    return blend(ground, WHITE, within(0.32) - within(0.22) + within(0.2));
  });
}

function blend(below: Colour, above: Colour, opacity: number): Colour {
  const mixed = (channel: 0 | 1 | 2): number =>
    Math.round(below[channel] + (above[channel] - below[channel]) * opacity);
  return [mixed(0), mixed(1), mixed(2)];
}
