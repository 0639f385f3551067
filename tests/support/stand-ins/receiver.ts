import { Webhook } from "standardwebhooks";
import { serveStandIn } from "./serve";

interface Delivery {
  id: string;
  type: string;
  orderId: number;
  isSigned: boolean;
  isTaken: boolean;
}

const FAILS_EVERY = 7;
const LOSES_EVERY = 23;

/** A venue's own system. It turns some events down, and takes others but loses its answer. */
export async function startReceiver() {
  const log: Delivery[] = [];
  const standIn = await serveStandIn(({ headers, body }) => {
    const { type, data } = JSON.parse(body);
    const isTaken = (log.length + 1) % FAILS_EVERY !== 0;
    const id = String(headers["webhook-id"]);
    log.push({ id, type, orderId: data.order.id, isSigned: isSigned(body, headers), isTaken });
    receiver.onEvent?.();
    return [isTaken ? 200 : 500, {}];
  });
  standIn.losesAnswer = () => log.length % LOSES_EVERY === 0;

  function isSigned(body: string, headers) {
    try {
      new Webhook(receiver.secret).verify(body, headers);
      return true;
    } catch {
      return false;
    }
  }

  const receiver = Object.assign(standIn, {
    log,
    secret: "",
    onEvent: undefined as (() => void) | undefined,
  });
  return receiver;
}
