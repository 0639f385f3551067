import { Link } from "@remix-run/react";
import { Pencil, Trash2 } from "lucide-react";
import type { ComponentProps, ReactElement, ReactNode } from "react";
import { lineKey, withLineCount, withoutLine } from "~/domain/cart";
import { LineDetails } from "~/kit/line-details";
import { useTranslate } from "~/ui/messages";
import { Thumbnail } from "~/ui/picture";
import { VenueText } from "~/ui/venue-text";
import { focusHeading } from "../page/use-page-focus";
import { StepDownButton, stepDownFormId, stepDownIntent } from "./step-down";
import { useCart } from "./use-cart";
import type { CartLineView } from "./view";

interface Props {
  readonly compact?: boolean;
  /** A form that the buttons send in place of their own, so that a page load keeps what is typed in it. */
  readonly sendWith?: { readonly id: string; readonly path: string } | undefined;
}

export function CartLines(props: Props): ReactElement {
  return (
    <ul className="cart-lines">
      {useCart().lines.map((line) => (
        <CartLine key={lineKey(line)} line={line} {...props} />
      ))}
    </ul>
  );
}

function CartLine({ line, compact, sendWith }: Props & { line: CartLineView }): ReactElement {
  const t = useTranslate();
  const { format } = useCart();
  const { name, count } = line;
  const downIntent = stepDownIntent(line);
  const sending = (wanted: number): ComponentProps<"button"> | undefined =>
    sendWith && {
      form: sendWith.id,
      formAction: `${sendWith.path}?${new URLSearchParams({ line: lineKey(line), count: String(wanted) })}`,
    };
  return (
    <li id={`line-${lineKey(line)}`} tabIndex={-1}>
      {!compact && line.picture && <Thumbnail stem={line.picture} size={64} />}
      <div className="line-text">
        <strong>
          <VenueText>{name}</VenueText>
        </strong>
        <LineDetails details={line.details} note={line.note} />
        <div className="line-controls">
          <div className="stepper">
            <LineForm id={stepDownFormId(line)} line={line} intent={downIntent} count={count - 1}>
              <StepDownButton line={line} t={t} {...sending(count - 1)} />
            </LineForm>
            <b>{count}</b>
            <LineForm line={line} intent="set-count" count={count + 1}>
              <button
                type="submit"
                className="step"
                name="intent"
                value="set-count"
                aria-label={t("cart.increase", { name })}
                disabled={count >= line.maximum}
                {...sending(count + 1)}
              >
                +
              </button>
            </LineForm>
          </div>
          {line.href && (
            <Link className="icon-button" to={line.href} aria-label={t("cart.edit", { name })}>
              <Pencil />
            </Link>
          )}
          {!compact && downIntent !== "remove" && (
            <LineForm line={line} intent="remove" count={0}>
              <button
                type="submit"
                className="icon-button"
                name="intent"
                value="remove"
                aria-label={t("cart.remove", { name })}
                {...sending(0)}
              >
                <Trash2 />
              </button>
            </LineForm>
          )}
        </div>
      </div>
      <bdi className="line-price">{format(line.unitPrice * count)}</bdi>
    </li>
  );
}

interface LineFormProps {
  readonly id?: string;
  readonly line: CartLineView;
  readonly intent: "set-count" | "remove";
  /** The count to reach, not a step, so that a form sent twice has one effect. */
  readonly count: number;
  readonly children: ReactNode;
}

function LineForm({ id, line, intent, count, children }: LineFormProps): ReactElement {
  const { submit } = useCart();
  const key = lineKey(line);
  const preview = (lines: readonly CartLineView[]): CartLineView[] =>
    intent === "remove" ? withoutLine(lines, key) : withLineCount(lines, key, count);
  return (
    <form
      id={id}
      method="post"
      data-instant=""
      onSubmit={(event) => {
        if (intent === "remove") passFocusOn(event.currentTarget);
        submit(event, intent, { preview });
      }}
    >
      <input type="hidden" name="line" value={key} />
      {intent === "set-count" && <input type="hidden" name="count" value={count} />}
      {children}
    </form>
  );
}

/** A line that goes would take a keyboard's place with it. */
function passFocusOn(form: HTMLFormElement): void {
  if (!form.contains(document.activeElement)) return;
  const line = form.closest("li");
  const neighbour = line?.nextElementSibling ?? line?.previousElementSibling;
  // Not its first button, which one more press of Enter would also remove it with.
  if (neighbour instanceof HTMLElement) neighbour.focus({ preventScroll: true });
  // The empty cart has a heading of its own.
  else requestAnimationFrame(focusHeading);
}
