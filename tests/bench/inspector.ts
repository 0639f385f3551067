import { once } from "node:events";
import { createServer } from "node:net";
import WebSocket from "ws";

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** The DevTools protocol of a worker's isolate. */
export async function inspect(port: number, worker = "sufra") {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/core:user:${worker}`);
  await once(socket, "open");
  let lastId = 0;
  const send = (method: string, params = {}) =>
    new Promise<ReturnType<typeof JSON.parse>>((resolve, reject) => {
      const id = ++lastId;
      const listen = (data) => {
        const message = JSON.parse(String(data));
        if (message.id !== id) return;
        socket.off("message", listen);
        if (message.error) reject(new Error(`${method}: ${message.error.message}`));
        else resolve(message.result);
      };
      socket.on("message", listen).send(JSON.stringify({ id, method, params }));
    });
  return { send, close: () => socket.close() };
}

/** A worker's heap in bytes, with its buffers. The storefront's, unless another is named. */
export async function heapOf(port: number, worker?: string) {
  const { send, close } = await inspect(port, worker);
  try {
    // Taking a snapshot is what makes workerd collect its garbage.
    await send("HeapProfiler.takeHeapSnapshot");
    const { usedSize, backingStorageSize = 0 } = await send("Runtime.getHeapUsage");
    return usedSize + backingStorageSize;
  } finally {
    close();
  }
}
