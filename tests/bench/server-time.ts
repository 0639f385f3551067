import { pageFetcher } from "./page-fetcher";

interface Target {
  url: string;
  cookie: string;
}

const REQUESTS = 600;

/** Each target's times in microseconds. They take turns by the request, so that noise falls on all alike. */
export async function serverTimes(targets: Target[], requests = REQUESTS) {
  const warmUp = Math.ceil(requests / 6);
  const { fetchPage, close } = pageFetcher();
  const times = targets.map((): number[] => []);
  for (let round = 0; round < warmUp + requests; round++) {
    for (const [index, { url, cookie }] of targets.entries()) {
      const start = performance.now();
      await fetchPage(url, cookie);
      if (round >= warmUp) times[index].push((performance.now() - start) * 1000);
    }
  }
  close();
  return times;
}
