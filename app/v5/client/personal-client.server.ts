import type { z } from "zod";
import type { Order, OrderAccess, Quote } from "~/domain/order";
import { hasEnded } from "~/domain/order-codes";
import type { CodedCoupon } from "~/domain/pricing/coupon";
import type { TrackedEvent } from "~/domain/tracking";
import type { Venue } from "~/domain/venue";
import { doneAnswer } from "../contract/account";
import { rateAnswer, type rateRequest } from "../contract/feedback";
import { searchAnswer } from "../contract/menu";
import { couponAnswer } from "../contract/promotions";
import type { EventRequest } from "../contract/tracking";
import type { SubscribeRequest } from "../contract/updates";
import { readLatestOrder, readOrder, readOrders, readQuote } from "../read/order";
import { toCoupon } from "../read/promotions";
import { AccountClient } from "./account-client.server";
import type { Deadline } from "./deadline";
import { DeskClient } from "./desk-client.server";
import { isDenial } from "./failures";
import { type Basket, type OrderDraft, orderBody, quoteBody } from "./order-body";
import { OwnerClient } from "./owner-client.server";
import { PartyClient } from "./party-client.server";
import { PaymentClient } from "./payment-client.server";
import { ReservationClient } from "./reservation-client.server";
import { ORDER_TIMEOUT_MS, type Send } from "./send";
import { type ApiConnection, apiPath, type Call, callApi, readAnswer } from "./transport.server";

const READ_TIMEOUT_MS = 4000;
const EXTRA_TIMEOUT_MS = 2000;

interface Credentials {
  readonly token: string | undefined;
  /** Called in place of a 401 or a 403, on any call but the profile's. */
  onDenied(): never;
}

/** What belongs to one customer. It has no way to reach the cache. */
export class PersonalClient {
  readonly accounts: AccountClient;
  readonly payments: PaymentClient;
  readonly reservations: ReservationClient;
  readonly parties: PartyClient;
  readonly desk: DeskClient;
  readonly owner: OwnerClient;

  constructor(
    private readonly connection: ApiConnection,
    private readonly visitor: Pick<Call, "language" | "client" | "site">,
    private readonly deadline: Deadline,
    private readonly credentials?: Credentials,
  ) {
    this.accounts = new AccountClient(this.call);
    this.payments = new PaymentClient(this.call);
    this.reservations = new ReservationClient(this.call);
    this.parties = new PartyClient(this.call);
    this.desk = new DeskClient(this.call);
    this.owner = new OwnerClient(this.call);
  }

  as(credentials: Credentials): PersonalClient {
    return new PersonalClient(this.connection, this.visitor, this.deadline, credentials);
  }

  /** The ids of the items that match, best first. */
  search({ branchId }: Venue, query: string): Promise<number[]> {
    const read = (answer: unknown): number[] =>
      searchAnswer.parse(answer).items.map(({ id }) => id);
    return this.call(read, { path: apiPath`webapp/search/${branchId}?q=${query}` });
  }

  coupon({ branchId, currency }: Venue, code: string): Promise<CodedCoupon> {
    const read = (answer: unknown): CodedCoupon =>
      toCoupon(couponAnswer.parse(answer).coupon, currency);
    return this.call(read, { path: apiPath`webapp/coupon/${branchId}`, body: { code } });
  }

  quote(basket: Basket): Promise<Quote> {
    const path = apiPath`service/pos/calc-order/${basket.venue.branchId}`;
    return this.call(readQuote, { path, body: quoteBody(basket) });
  }

  placeOrder(draft: OrderDraft): Promise<Order> {
    return this.call(readOrder, {
      path: draft.booking ? apiPath`webapp/reservations/${draft.venue.branchId}` : "webapp/order",
      body: orderBody(draft),
      timeoutMs: ORDER_TIMEOUT_MS,
      repeatable: draft.venue.ordersAreIdempotent,
    });
  }

  /** The newest order whose idempotency key is `{series}.{step}`. */
  latestOrder(
    { branchId }: Venue,
    series: string,
    timeoutMs?: number,
  ): Promise<{ order: Order; step: string }> {
    return this.call(readLatestOrder, {
      path: "webapp/order/latest",
      body: { branch_id: branchId, series },
      ...(timeoutMs && { timeoutMs }),
    });
  }

  /** With no secret, it must be the logged-in customer's own. */
  order(id: number, secret: string | undefined, isExtra = false): Promise<Order> {
    return this.call(readOrder, {
      isExtra,
      path: `${secret ? apiPath`webapp/order/${id}/${secret}` : apiPath`webapp/order/${id}`}?full=true`,
    });
  }

  orders(customerId: number, page: number): Promise<{ orders: Order[]; hasMore: boolean }> {
    return this.call(readOrders, { path: apiPath`webapp/v5/orders/${customerId}?page=${page}` });
  }

  /** Another server may not know `open`, and send the ended ones too. */
  async openOrders(customerId: number): Promise<Order[]> {
    const path = apiPath`webapp/v5/orders/${customerId}?page=1&open=true`;
    const { orders } = await this.call(readOrders, { path, isExtra: true });
    return orders.filter(({ status }) => !hasEnded(status));
  }

  subscribe({ id, secret }: OrderAccess, body: SubscribeRequest): Promise<unknown> {
    return this.call(doneAnswer.parse, {
      path: apiPath`webapp/order/${id}/${secret}/subscribe`,
      body,
    });
  }

  /** With no endpoint, it stops the messages to the order's phone. */
  unsubscribe({ id, secret }: OrderAccess, endpoint: string): Promise<unknown> {
    const path = apiPath`webapp/order/${id}/${secret}/unsubscribe`;
    return this.call(doneAnswer.parse, { path, body: { endpoint } });
  }

  arrive({ id, secret }: OrderAccess): Promise<Order> {
    return this.call(readOrder, { path: apiPath`webapp/order/${id}/${secret}/arrive`, body: {} });
  }

  cancelOrder({ id, secret }: OrderAccess): Promise<Order> {
    return this.call(readOrder, { path: apiPath`webapp/order/${id}/${secret}/cancel`, body: {} });
  }

  rate(
    venue: Venue,
    feedback: Omit<z.input<typeof rateRequest>, "branch_id">,
  ): Promise<z.output<typeof rateAnswer>> {
    return this.call(rateAnswer.parse, {
      path: "users/rate",
      body: { ...feedback, branch_id: venue.branchId },
      repeatable: venue.ordersAreIdempotent,
    });
  }

  /** For the trackers that need a token, which only the API has. */
  reportEvent(
    { branchId }: Venue,
    body: Omit<EventRequest, "event"> & { event: TrackedEvent },
  ): Promise<unknown> {
    return this.call(doneAnswer.parse, { path: apiPath`webapp/events/${branchId}`, body });
  }

  private readonly call: Send = async (read, { isProfile, isExtra, ...call }) => {
    const defaults = {
      ...this.visitor,
      token: this.credentials?.token,
      timeoutMs: isExtra ? EXTRA_TIMEOUT_MS : READ_TIMEOUT_MS,
      repeatable: true,
    };
    const answer = callApi(this.connection, { ...defaults, ...call });
    try {
      return readAnswer(
        read,
        await (call.timeoutMs ? this.deadline.waitForSlow(answer) : this.deadline.waitFor(answer)),
      );
    } catch (error) {
      if (isDenial(error) && !isProfile && !isExtra) this.credentials?.onDenied();
      throw error;
    }
  };
}
