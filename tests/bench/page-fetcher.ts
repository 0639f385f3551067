import { Agent, get } from "node:http";

/** Fetches pages over kept-alive connections, and throws their bytes away. */
export function pageFetcher() {
  const agent = new Agent({ keepAlive: true });
  const fetchPage = (url: string, cookie = "") =>
    new Promise((resolve, reject) => {
      const headers = { "Accept-Encoding": "gzip", ...(cookie && { Cookie: cookie }) };
      get(url, { agent, headers }, (response) => {
        // A redirect or an error page is quick, and would flatter the figure.
        if (response.statusCode !== 200)
          reject(new Error(`${url} answered ${response.statusCode}`));
        response.on("end", resolve).resume();
      }).on("error", reject);
    });
  return { fetchPage, close: () => agent.destroy() };
}
