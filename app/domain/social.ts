import type { Venue } from "./venue";

/** By the key of a venue file. A network's name is the same in every language. */
export const NETWORKS = {
  instagram: "Instagram",
  tiktok: "TikTok",
  snapchat: "Snapchat",
  facebook: "Facebook",
  x: "X",
  youtube: "YouTube",
  tripadvisor: "Tripadvisor",
  website: "",
} as const;
export type Network = keyof typeof NETWORKS;

export interface SocialLink {
  /** Empty where the host's own name stands for it. */
  readonly name: string;
  readonly url: string;
}

export function isWebAddress(address: string): boolean {
  try {
    return /^https?:$/.test(new URL(address).protocol);
  } catch {
    return false;
  }
}

export function whatsappLink({ whatsapp }: Venue, text = ""): string | undefined {
  return whatsapp
    ? `https://wa.me/${whatsapp}${text && `?text=${encodeURIComponent(text)}`}`
    : undefined;
}
