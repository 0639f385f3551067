import { setTimeout as sleep } from "node:timers/promises";
import { type Page, Visitor } from "../../support/visitor";
import type { Diary } from "./diary";
import type { Plan } from "./plans";

const TIMEOUT_MS = 120_000;
const PAUSE_MS = 500;

/** Asks again for as long as the server is away or failing. */
export async function persist<Answer extends { status: number }>(
  ask: () => Promise<Answer>,
  onFailure: (failure: string) => void,
) {
  const deadline = Date.now() + TIMEOUT_MS;
  for (;;) {
    const answer = await ask().catch((error: NodeJS.ErrnoException) => error);
    if ("status" in answer && answer.status < 500) return answer;
    const failure =
      "status" in answer ? `status ${answer.status}` : (answer.code ?? answer.message);
    if (Date.now() > deadline) throw new Error(`No answer came: ${failure}`);
    onFailure(failure);
    await sleep(PAUSE_MS);
  }
}

/** A visitor on a bad line, who reloads whatever fails, forms included. */
export class Browser extends Visitor {
  mishap: Plan["mishap"] = "none";

  constructor(
    private readonly site: string,
    private readonly address: string,
    private readonly diary: Diary,
  ) {
    super(site, { "CF-Connecting-IP": address });
  }

  override async send(...request: Parameters<Visitor["send"]>) {
    const [path, form] = request;
    const isForm = form !== undefined;
    const isRepeated = isForm && (this.mishap === "lost answer" || this.mishap === "double tap");
    // The server gets this one too, but its answer and cookies never arrive.
    const unheard =
      isRepeated &&
      this.copy()
        .send(...request)
        .catch(() => undefined);
    if (isRepeated) this.diary.count(`forms sent twice: ${this.mishap}`);
    if (this.mishap === "lost answer") await unheard;

    const kind = isForm && path.endsWith("/checkout") ? "checkouts" : "other requests";
    const page = await persist(
      () => this.sendWhole(request),
      (failure) => {
        this.diary.count(`${kind} retried after ${failure}`);
        const note = new URLSearchParams(form as URLSearchParams).get("note");
        if (note && failure === "ECONNRESET") this.diary.cutOffAt.set(note, Date.now());
      },
    );
    await unheard;
    return page;
  }

  /** It stops at a redirect to another site, which is the gateway's. */
  override async open(...[path, form]: Parameters<Visitor["open"]>): Promise<Page> {
    const page = await this.send(path, form);
    const next = page.headers.location && new URL(page.headers.location, this.site);
    return next && next.origin === this.site ? this.open(next.pathname + next.search) : page;
  }

  /** Logged in as this one is, with a cart of its own. */
  otherDevice() {
    const other = new Browser(this.site, this.address, this.diary);
    const session = this.cookie("session");
    if (session) other.cookies.set(...session);
    return other;
  }

  /** An answer that is cut off leaves no cookies. */
  private async sendWhole(request: Parameters<Visitor["send"]>) {
    const tab = this.copy();
    const page = await tab.send(...request);
    this.cookies.clear();
    for (const [name, value] of tab.cookies) this.cookies.set(name, value);
    return page;
  }
}
