import {
  createContext,
  type FormEvent,
  type ReactElement,
  type ReactNode,
  useContext,
  useMemo,
  useState,
} from "react";
import { formatMoney } from "~/domain/money-format";
import type { TrackedEvent } from "~/domain/tracking";
import { encodeFields } from "~/kit/lost-form";
import { previewEdit } from "./queue/preview";
import type { EditsAnswer, QueuedEdit } from "./queue/types";
import { useQueue } from "./queue/use-queue";
import { usePrefetchCheckout } from "./use-prefetch-checkout";
import type { CartView } from "./view";

/** The server's last word, with the edits that it has not yet answered laid over it. */
interface LiveCart extends CartView {
  readonly count: number;
  readonly subtotal: number;
  readonly total: number;
  /** From the minimum order. */
  readonly missing: number;
  readonly isSaving: boolean;
  readonly isStalled: boolean;
  readonly events: readonly TrackedEvent[];
  /** The latest answer, if it came after this page's own data. */
  readonly answer: EditsAnswer | undefined;
  format(amount: number): string;
  /** Sends a cart form through the queue. Where there is no queue, it is left to the browser. */
  submit(
    event: FormEvent<HTMLFormElement>,
    intent: string,
    edit: Pick<QueuedEdit, "preview" | "onAnswer">,
  ): void;
}

const CartContext = createContext<LiveCart | undefined>(undefined);

export function useCart(): LiveCart {
  const cart = useContext(CartContext);
  if (!cart) throw new Error("This screen needs a cart");
  return cart;
}

export function CartProvider({
  loaded,
  children,
}: {
  loaded: CartView;
  children: ReactNode;
}): ReactElement {
  const queue = useQueue(loaded.editsPath);
  const answer = useAnswerNewerThan(loaded, queue.answer);

  const cart = useMemo((): LiveCart => {
    const confirmed = answer?.cart ?? loaded;
    const { editsPath, money } = confirmed;
    const edits = queue.pending.filter((edit) => edit.preview || edit.addButton);
    const lines = edits
      .filter((edit) => edit.editsPath === editsPath)
      .reduce(previewEdit, confirmed.lines);
    const subtotal = lines.reduce((total, line) => total + line.count * line.unitPrice, 0);
    return {
      ...confirmed,
      lines,
      count: lines.reduce((total, line) => total + line.count, 0),
      subtotal,
      total: Math.max(0, subtotal + confirmed.adjustment),
      missing: Math.max(0, confirmed.minimum - subtotal),
      isSaving: edits.length > 0,
      isStalled: edits.length > 0 && queue.isStalled === true,
      events: queue.events ?? [],
      answer,
      format: (amount) => formatMoney(amount, money),
      submit: (event, intent, edit) => {
        if (!window.cartQueue) return;
        event.preventDefault();
        const fields = `${encodeFields(new FormData(event.currentTarget))}&intent=${intent}`;
        window.cartQueue.push({ ...edit, editsPath, fields });
      },
    };
  }, [loaded, answer, queue]);

  usePrefetchCheckout(cart.count > 0 && !cart.isSaving);

  return <CartContext.Provider value={cart}>{children}</CartContext.Provider>;
}

/** Each navigation loads the cart afresh, which outdates the answers that came before it. */
function useAnswerNewerThan(
  loaded: CartView,
  answer: EditsAnswer | undefined,
): EditsAnswer | undefined {
  const [atLoad, setAtLoad] = useState<{ loaded: CartView; answer?: EditsAnswer }>({ loaded });
  if (atLoad.loaded !== loaded) setAtLoad({ loaded, answer });
  if (answer?.cart.editsPath !== loaded.editsPath) return undefined;
  // Back and Forward do not wait for the queue, so their data can be the older of the two.
  const isAhead = answer.cart.id === loaded.id && answer.cart.revision > loaded.revision;
  return answer !== atLoad.answer || isAhead ? answer : undefined;
}
