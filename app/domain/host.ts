const LOOPBACK = /^(127\.[\d.]+|\[::1\]|(.+\.)?localhost)$/;
const PRIVATE_NETWORK = /^((10|192\.168|172\.(1[6-9]|2\d|3[01]))\.[\d.]+|\[f[cd][\da-f]{2}:.*\])$/;

export function isLoopback({ hostname }: URL): boolean {
  return LOOPBACK.test(hostname);
}

/** Whether a request to this address would cross the internet unencrypted. */
export function isPlainAndPublic(url: URL): boolean {
  return url.protocol === "http:" && !isLoopback(url) && !PRIVATE_NETWORK.test(url.hostname);
}
