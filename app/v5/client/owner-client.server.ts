import type { z } from "zod";
import { doneAnswer } from "../contract/account";
import { keyAnswer, keysAnswer, siteAnswer } from "../contract/operator";
import { ordersAnswer } from "../contract/order";
import {
  type PublishedAnswer,
  type PublishRequest,
  pictureAnswer,
  publishAnswer,
  publishedAnswer,
  type VersionsAnswer,
  versionsAnswer,
} from "../contract/publishing";
import { type ClosedDay, readReport } from "../read/report";
import { type Send, SLOW_CALL_MS } from "./send";
import { apiPath } from "./transport.server";

/** A large menu is checked and stored whole. */
const PUBLISH_TIMEOUT_MS = 30_000;

/** The operator's calls that an owner's pages make. */
export class OwnerClient {
  constructor(private readonly send: Send) {}

  /** The business that the key is for. The platform's key is for none. */
  async business(): Promise<string | undefined> {
    return (await this.send(siteAnswer.parse, { path: "operator/site" })).business;
  }

  venue(business: string, version?: number): Promise<PublishedAnswer> {
    const path = apiPath`operator/venues/${business}` + (version ? `?version=${version}` : "");
    return this.send(publishedAnswer.parse, { path, timeoutMs: SLOW_CALL_MS });
  }

  versions(business: string, page: number): Promise<VersionsAnswer> {
    const path = apiPath`operator/venues/${business}/versions?page=${page}`;
    return this.send(versionsAnswer.parse, { path });
  }

  /** Its `base_version` makes it safe to send twice. */
  async publish(body: Required<Omit<PublishRequest, "dry_run">>): Promise<void> {
    await this.send(publishAnswer.parse, {
      path: "operator/venues",
      body,
      timeoutMs: PUBLISH_TIMEOUT_MS,
    });
  }

  /** Resolves to the name that it is stored under. */
  async storePicture(body: Blob): Promise<string> {
    const call = { path: "operator/pictures", body, timeoutMs: PUBLISH_TIMEOUT_MS };
    return (await this.send(pictureAnswer.parse, call)).name;
  }

  report(
    business: string,
    branch: string | undefined,
    day: string | undefined,
  ): Promise<ClosedDay> {
    const query = new URLSearchParams({ business, ...(branch && { branch }), ...(day && { day }) });
    return this.send(readReport, { path: `operator/report?${query}`, timeoutMs: SLOW_CALL_MS });
  }

  orders(query: URLSearchParams): Promise<z.output<typeof ordersAnswer>> {
    // With no language, names are in the venue's first, as in the command's export.
    return this.send(ordersAnswer.parse, {
      path: `operator/orders?${query}`,
      language: "",
      timeoutMs: SLOW_CALL_MS,
    });
  }

  async keys(business: string): Promise<z.output<typeof keysAnswer>["keys"]> {
    return (
      await this.send(keysAnswer.parse, { path: apiPath`operator/keys?business=${business}` })
    ).keys;
  }

  makeDeskKey(business: string, branch: string): Promise<z.output<typeof keyAnswer>> {
    return this.send(keyAnswer.parse, {
      path: "operator/keys",
      body: { business, branch },
      repeatable: false,
    });
  }

  async revokeKey(id: number): Promise<void> {
    await this.send(doneAnswer.parse, {
      path: apiPath`operator/keys/${id}/revoke`,
      body: {},
      repeatable: false,
    });
  }
}
