// Inlined under the header, so that it works from the first paint: on a slow phone React arrives
// seconds later. The cart is a cookie, so two posts at once would overwrite each other. This
// queue sends one request at a time, each with every edit that has been waiting.
import type { CartQueue, EditsAnswer, QueuedEdit, QueueState } from "./types";

const BATCH_SIZE = 20;
const TIMEOUT_MS = 15_000;
const UNANSWERED = "sufra-cart-edits-1";
const ANSWERED_AT = "sufra-cart-answered-1";

let isSending = false;
let isReplaying = false;
let heldControl: HTMLElement | undefined;

const queue: CartQueue = {
  state: { pending: [] },
  push(edit): void {
    const fields = `${edit.fields}&id=${Math.random().toString(36).slice(2)}`;
    update({ pending: [...queue.state.pending, { ...edit, fields }] });
    // After the frame that shows the tap. The edit is already in storage.
    setTimeout(queue.send);
  },
  send(): void {
    if (!isSending) void drain();
  },
};

function update(change: Partial<QueueState>): void {
  queue.state = { ...queue.state, ...change };
  queue.onChange?.();
  withStorage(() => {
    sessionStorage.setItem(
      UNANSWERED,
      JSON.stringify(queue.state.pending, ["editsPath", "fields"]),
    );
  });
}

/** A reload must not lose a tap that the cart has shown. The server skips any that it has applied. */
function resume(): void {
  withStorage(() => {
    queue.state = { pending: JSON.parse(sessionStorage.getItem(UNANSWERED) ?? "[]") };
    queue.isPageBehind = Number(sessionStorage.getItem(ANSWERED_AT)) > performance.timeOrigin;
  });
  queue.send();
}

function withStorage(use: () => void): void {
  try {
    use();
  } catch {
    // Storage is blocked. The queue still works for as long as the page does.
  }
}

async function drain(): Promise<void> {
  isSending = true;
  try {
    for (let next = queue.state.pending[0]; next; next = queue.state.pending[0]) {
      const { editsPath } = next;
      const batch = queue.state.pending
        .filter((edit) => edit.editsPath === editsPath)
        .slice(0, BATCH_SIZE);
      const answer = await post(editsPath, batch);
      withStorage(() => sessionStorage.setItem(ANSWERED_AT, String(Date.now())));
      const pending = queue.state.pending.filter((edit) => !batch.includes(edit));
      update({
        pending,
        // Until React has come to show it, a refusal outlasts the answers after it.
        answer: queue.onChange
          ? answer
          : { ...answer, refusal: answer.refusal ?? queue.state.answer?.refusal },
        isStalled: false,
        events: (queue.state.events ?? []).concat(answer.events),
      });
      for (const edit of batch) edit.onAnswer?.(answer);
    }
  } catch {
    update({ isStalled: true });
  }
  isSending = false;
  releaseHeldControl();
}

async function post(path: string, batch: readonly QueuedEdit[]): Promise<EditsAnswer> {
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), TIMEOUT_MS);
  const response = await fetch(path, {
    method: "POST",
    body: new URLSearchParams(batch.map(({ fields }) => ["edit", fields])),
    keepalive: true,
    signal: timeout.signal,
  });
  if (response.ok && !response.redirected) return response.json();
  // Trying again would not help: the shop has gone or changed, and its page will say how.
  if (response.status < 500) {
    update({ pending: [] });
    location.reload();
  }
  throw new Error(`Status ${response.status}`);
}

function releaseHeldControl(): void {
  isReplaying = true;
  heldControl?.click();
  isReplaying = false;
  hold(undefined);
}

function hold(control: HTMLElement | undefined): void {
  heldControl?.removeAttribute("aria-busy");
  control?.setAttribute("aria-busy", "true");
  heldControl = control;
}

function addFromMenu(button: HTMLButtonElement, editsPath: string): void {
  // CSS shows these in the next frame, until React has drawn the cart.
  button.dataset.taps = String(Number(button.dataset.taps ?? 0) + 1);
  if (!queue.onChange) document.documentElement.dataset.tapped = "";
  queue.push({ editsPath, fields: `add=${button.value}`, addButton: button });
}

function onClick(event: MouseEvent): void {
  const control = (event.target as Element).closest<HTMLElement>("a[href],button");
  if (!control || isReplaying || event.metaKey || event.ctrlKey) return;

  // A later tap means that the customer has moved on from the one that was held.
  hold(undefined);
  const button = control as HTMLButtonElement;
  const editsPath = button.name === "add" && button.form?.dataset.edits;
  if (editsPath) {
    event.preventDefault();
    addFromMenu(button, editsPath);
  } else if (
    queue.state.pending.length > 0 &&
    !(queue.onChange && control.closest("[data-instant]"))
  ) {
    // The next page must be asked for with the cookie that the edits are about to set.
    event.preventDefault();
    event.stopPropagation();
    hold(control);
    queue.send();
  }
}

/** If the page's own scripts cannot run, nothing could show a refusal: the plain forms take over. */
function onError(event: Event): void {
  const { target } = event;
  const isScriptFailure = target === window || (target as Element).matches("script,#all-styles");
  if (isScriptFailure && !queue.onChange) removeEventListener("click", onClick, true);
}

// Chrome 86 and Safari 14, just below the browsers that the other scripts are built for.
if ("replaceChildren" in document) {
  window.cartQueue = queue;
  addEventListener("click", onClick, true);
  addEventListener("error", onError, true);
  addEventListener("online", queue.send);
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted && !queue.onChange) queue.isPageBehind = true;
  });
  resume();
}
