import { pageFetcher } from "./page-fetcher";

interface Target {
  url: string;
  cookie: string;
}

const REQUESTS = 600;
const WARM_UP = 100;

/** Each target's times in microseconds. They take turns by the request, so that noise falls on all alike. */
export async function serverTimes(targets: Target[]) {
  const { fetchPage, close } = pageFetcher();
  const times = targets.map((): number[] => []);
  for (let round = 0; round < WARM_UP + REQUESTS; round++) {
    for (const [index, { url, cookie }] of targets.entries()) {
      const start = performance.now();
      await fetchPage(url, cookie);
      if (round >= WARM_UP) times[index].push((performance.now() - start) * 1000);
    }
  }
  close();
  return times;
}
