import { fingerprint } from "./text";
import type { Venue } from "./venue";

/** Each icon's side in pixels, and the share of it that the logo takes. */
export const ICONS = {
  favicon: { side: 48, share: 1 },
  apple: { side: 180, share: 0.9 },
  small: { side: 192, share: 1 },
  large: { side: 512, share: 1 },
  // Android may cut it to a circle of four fifths of the side.
  maskable: { side: 512, share: 0.6 },
} as const;

export type IconName = keyof typeof ICONS;

/** It changes with what the icon is drawn from: the logo, or without one the venue's colour. */
export function iconAddress({ referenceId, logo, colours }: Venue, name: IconName): string {
  return `/images/${referenceId}/icon-${fingerprint(logo ?? colours.primary)}/${name}.png`;
}
