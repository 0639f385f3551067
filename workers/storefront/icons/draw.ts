import { convertIndexedToRgb, type DecodedPng, encode } from "fast-png";

type Colour = readonly [red: number, green: number, blue: number];

const WHITE: Colour = [255, 255, 255];

/** In the middle of a square. Its corner's colour fills the rest, so that a logo's own ground has no edge. */
export function logoIcon(logo: DecodedPng, side: number): Uint8Array {
  const colourAt = onWhite(logo);
  const ground = colourAt(0, 0);
  const [left, top] = [(side - logo.width) >> 1, (side - logo.height) >> 1];
  return square(side, (x, y) => {
    const isInside = x >= left && x < left + logo.width && y >= top && y < top + logo.height;
    return isInside ? colourAt(x - left, y - top) : ground;
  });
}

/** A white plate on the venue's colour, small enough for any mask. */
export function plateIcon(ground: Colour, side: number): Uint8Array {
  return square(side, (x, y) => {
    const radius = Math.hypot(x + 0.5 - side / 2, y + 0.5 - side / 2);
    const within = (share: number): number => Math.min(1, Math.max(0, share * side - radius + 0.5));
    return blend(ground, WHITE, within(0.32) - within(0.22) + within(0.2));
  });
}

function square(side: number, colourAt: (x: number, y: number) => Colour): Uint8Array {
  const data = new Uint8Array(side * side * 3);
  for (let y = 0; y < side; y++)
    for (let x = 0; x < side; x++) data.set(colourAt(x, y), (y * side + x) * 3);
  return encode({ width: side, height: side, channels: 3, data });
}

/** A resizer writes a byte for each channel: grey or three colours, and then perhaps an opacity. */
function onWhite(logo: DecodedPng): (x: number, y: number) => Colour {
  const data = logo.palette ? convertIndexedToRgb(logo) : logo.data;
  const channels = data.length / (logo.width * logo.height);
  return (x, y) => {
    const start = (y * logo.width + x) * channels;
    const at = (channel: number): number => data[start + channel] ?? 0;
    const colour: Colour = channels > 2 ? [at(0), at(1), at(2)] : [at(0), at(0), at(0)];
    return channels % 2 === 0 ? blend(WHITE, colour, at(channels - 1) / 255) : colour;
  };
}

function blend(below: Colour, above: Colour, opacity: number): Colour {
  const mixed = (channel: 0 | 1 | 2): number =>
    Math.round(below[channel] + (above[channel] - below[channel]) * opacity);
  return [mixed(0), mixed(1), mixed(2)];
}
