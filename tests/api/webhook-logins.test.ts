import { afterAll, expect, onTestFinished, test } from "vitest";
import { apiAt } from "../support/api";
import { customersAt } from "../support/customers";
import { startServer } from "../support/server";
import { serveStandIn } from "../support/stand-ins/serve";
import { everythingStored } from "../support/stored-accounts";

const server = await startServer();
const api = apiAt(server.addresses);
afterAll(server.stop);

test.each(["given now", "stored in clear by format 1"])(
  "a login in a webhook's address, %s, is sent and never shown",
  async (how) => {
    const logins: string[] = [];
    const till = await serveStandIn(({ headers }) => [
      200,
      { count: logins.push(headers.authorization) },
    ]);
    onTestFinished(till.stop);
    const venue = await api.openVenue();
    const plain = `${till.origin}/hook`;
    const url = plain.replace("//", `//till:${encodeURIComponent("hush@/كلمة")}@`);
    const { id } = (
      await api.operate("webhooks", { business: venue.id, url: how === "given now" ? url : plain })
    ).body;
    if (how !== "given now")
      await server.database
        .prepare("update webhook_endpoints set url = ? where id = ?")
        .bind(url, id)
        .run();
    expect((await api.operate(`webhooks?business=${venue.id}`)).body.webhooks).toMatchObject([
      { url: plain },
    ]);

    await server.sweep(Date.now());
    expect(await everythingStored(server.database)).not.toContain("hush");
    await customersAt(server.addresses).orderTea(venue);
    await expect
      .poll(() => logins)
      .toEqual([`Basic ${Buffer.from("till:hush@/كلمة").toString("base64")}`]);
  },
);
