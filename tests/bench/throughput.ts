import { pageFetcher } from "./page-fetcher";

const CONNECTIONS = 8;
const DURATION_MS = 2000;

/** Asks for one address over several kept-alive connections, for a fixed time. */
export async function requestsASecond(url: string, cookie = "") {
  const { fetchPage, close } = pageFetcher();
  const start = performance.now();
  let count = 0;
  const connection = async () => {
    for (; performance.now() - start < DURATION_MS; count++) await fetchPage(url, cookie);
  };
  await Promise.all(Array.from({ length: CONNECTIONS }, connection));
  close();
  return count / ((performance.now() - start) / 1000);
}
