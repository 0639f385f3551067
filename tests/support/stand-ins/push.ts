import { createECDH, createPublicKey, randomBytes, randomUUID, verify } from "node:crypto";
import { buffer } from "node:stream/consumers";
import ece from "http_ece";
import { serveOnLoopback } from "../loopback";

const SERVICE = "https://fcm.googleapis.com";

/** RFC 8292: a token for this service, signed by the key that the browser subscribed with. */
function isSignedBy(authorization = "", key: string) {
  const [, signed, claims, signature, named] =
    /^vapid t=([\w-]+\.([\w-]+))\.([\w-]+),\s*k=([\w-]+)$/.exec(authorization) ?? [];
  if (named !== key) return false;
  const point = Buffer.from(key, "base64url");
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) =>
    half.toString("base64url"),
  );
  const publicKey = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  const { aud, exp, sub } = JSON.parse(Buffer.from(claims, "base64url").toString());
  return (
    verify(
      "sha256",
      Buffer.from(signed),
      { key: publicKey, dsaEncoding: "ieee-p1363" },
      Buffer.from(signature, "base64url"),
    ) &&
    aud === SERVICE &&
    exp * 1000 > Date.now() &&
    /^(https|mailto):/.test(sub)
  );
}

/**
 * A push service as RFC 8030 describes it, and the browsers behind it, which decrypt as RFC 8291 says.
 * `/devices` is the tests' own: a POST with `?key=` subscribes one, and a GET with `?id=` gives what it was sent.
 */
export async function startPush() {
  const devices = new Map();
  const server = await serveOnLoopback(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, server.origin);
    const [status, answer] =
      pathname === "/devices"
        ? own(request.method, searchParams)
        : deliver(pathname, request.headers, await buffer(request));
    response.writeHead(status, { Connection: "close" }).end(JSON.stringify(answer ?? {}));
  });

  function own(method: string, query: URLSearchParams) {
    if (method === "GET") return [200, devices.get(query.get("id")).received];
    const [id, privateKey, auth] = [
      randomUUID(),
      createECDH("prime256v1"),
      randomBytes(16).toString("base64url"),
    ];
    const p256dh = privateKey.generateKeys("base64url");
    devices.set(id, { privateKey, auth, key: query.get("key"), received: [] });
    return [200, { endpoint: `${SERVICE}/fcm/send/${id}`, p256dh, auth }];
  }

  function deliver(path: string, headers, body: Buffer) {
    const device = devices.get(path.split("/").at(-1));
    if (push.isDown) return [503];
    if (!device) return [410];
    if (!isSignedBy(headers.authorization, device.key)) return [403];
    if (!headers.ttl || headers["content-encoding"] !== "aes128gcm" || body.length > 4096)
      return [400];
    const { privateKey, auth: authSecret } = device;
    device.received.push(
      JSON.parse(ece.decrypt(body, { version: "aes128gcm", privateKey, authSecret })),
    );
    return [201];
  }

  const push = {
    ...server,
    isDown: false,
    forget: ({ endpoint }) => devices.delete(endpoint.split("/").at(-1)),
  };
  return push;
}

/** A browser that subscribes with the shop's key, from any process. */
export async function newDevice(origin: string, key: string) {
  const subscription = await (
    await fetch(`${origin}/devices?key=${key}`, { method: "POST" })
  ).json();
  const id = subscription.endpoint.split("/").at(-1);
  return { subscription, received: async () => (await fetch(`${origin}/devices?id=${id}`)).json() };
}
