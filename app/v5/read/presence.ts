import { isWebAddress, NETWORKS, type Network, type SocialLink } from "~/domain/social";
import { TRACKER_IDS, TRACKER_KINDS, type Tracker } from "~/domain/tracking";
import type { RestaurantAnswer, WireRestaurant } from "../contract/restaurant";

export function toSocialLinks(links: WireRestaurant["social_links"]): SocialLink[] {
  return links
    .filter(({ url }) => isWebAddress(url))
    .map(({ name, url }) => ({
      url,
      name: Object.hasOwn(NETWORKS, name) ? NETWORKS[name as Network] : name,
    }));
}

export function toTrackers(pixels: RestaurantAnswer["pixels"]): Tracker[] {
  return pixels.flatMap(({ type, pixel_id: id }) => {
    const kind = TRACKER_KINDS[(type ?? 0) - 1];
    return kind && TRACKER_IDS[kind].test(id) ? { kind, id } : [];
  });
}
