import { Link } from "@remix-run/react";
import { Plus } from "lucide-react";
import type { FormEvent, ReactElement } from "react";
import { withLineAdded } from "~/domain/cart";
import { useTranslate } from "~/ui/messages";
import { Thumbnail } from "~/ui/picture";
import { VenueText } from "~/ui/venue-text";
import { useCart } from "../cart/use-cart";
import type { CartLineView } from "../cart/view";
import { focusHeading } from "../page/use-page-focus";
import type { Suggestion } from "./suggestions.server";

const SHOWN = 3;

export function Suggestions({ all }: { all: readonly Suggestion[] }): ReactElement | null {
  const t = useTranslate();
  const { lines, submit } = useCart();
  const shown = all
    .filter(({ line }) => !lines.some(({ itemId }) => itemId === line.itemId))
    .slice(0, SHOWN);
  if (shown.length === 0) return null;
  const add = (event: FormEvent<HTMLFormElement>, line: CartLineView): void => {
    submit(event, "add-item", { preview: (before) => withLineAdded(before, line) });
    // Its button is about to go, and would take a keyboard's place with it.
    requestAnimationFrame(focusHeading);
  };
  return (
    <section className="suggestions">
      <h2>{t("cart.suggestions")}</h2>
      <ul>
        {shown.map(({ line, price, href }) => (
          <li key={line.itemId}>
            {line.picture && <Thumbnail stem={line.picture} size={48} />}
            <div className="line-text">
              <VenueText>{line.name}</VenueText>
              <p className="hint">
                <bdi>{price}</bdi>
              </p>
            </div>
            {href ? (
              <Link
                className="icon-button"
                to={href}
                aria-label={t("card.choose", { name: line.name })}
              >
                <Plus />
              </Link>
            ) : (
              <form method="post" data-instant="" onSubmit={(event) => add(event, line)}>
                <input type="hidden" name="item" value={line.itemId} />
                <button
                  type="submit"
                  className="icon-button"
                  name="intent"
                  value="add-item"
                  aria-label={t("card.add", { name: line.name })}
                >
                  <Plus />
                </button>
              </form>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
