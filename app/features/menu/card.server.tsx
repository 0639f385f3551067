import type { ReactElement } from "react";
import { fallbackOrder, marksOf } from "~/domain/language-marks";
import { addsDirectly, type Glossary, type Item } from "~/domain/menu";
import type { Translate } from "~/domain/messages";
import { thumbnailStem } from "~/domain/picture";
import { itemAnchor, itemPath } from "~/kit/paths";
import type { Shop } from "~/shop/shop.server";
import { Thumbnail } from "~/ui/picture";
import type { SteppedLine } from "../cart/step-down";
import { badgesOf } from "../item/facts.server";
import { CardPrice } from "./card-price.server";
import { InCart } from "./in-cart";

export interface CardSetting {
  readonly shop: Shop;
  readonly glossary: Glossary | undefined;
  /** In a smart category. The item's anchor belongs to the card in its own category. */
  readonly isCopy: boolean;
  readonly returnTo: string | undefined;
}

interface Props extends CardSetting {
  readonly item: Item;
  readonly t: Translate;
  readonly language: string;
  /** The item's lines in this visitor's cart. Without any, the card is the same for everyone. */
  readonly lines: readonly SteppedLine[] | undefined;
}

/** Rendered on the server alone, to plain HTML: it has no state and no handlers. */
export function Card(props: Props): ReactElement {
  const { item, shop, t, language, glossary, isCopy, returnTo } = props;
  const { id } = item;
  const { hasCart } = shop.venue;
  const back = returnTo
    ? `?${new URLSearchParams({ returnTo: `${returnTo}#${itemAnchor(id)}` })}`
    : "";
  const href = itemPath(shop.paths, item) + back;
  const badges = badgesOf(t, item, glossary);
  const candidates = fallbackOrder(language, shop.venue.languages);
  const nameMarks = marksOf(item.name, language, item.language ? [item.language] : candidates);
  return (
    <li {...(isCopy ? { "data-copy": id } : { id: itemAnchor(id) })}>
      <div>
        <h3 {...nameMarks}>
          <a href={href}>{item.name}</a>
        </h3>
        {item.description && (
          <p {...marksOf(item.description, language, candidates)}>{item.description}</p>
        )}
        {badges.length > 0 && (
          <small
            className="badges"
            {...marksOf(badges.join(), language, [language, ...candidates])}
          >
            {badges.join(" · ")}
          </small>
        )}
        <CardPrice item={item} shop={shop} t={t} marks={nameMarks} />
      </div>
      <CardPicture item={item} shop={shop} />
      {hasCart && <CardStepper {...props} href={href} />}
    </li>
  );
}

export function CardPicture({ item, shop }: Pick<Props, "item" | "shop">): ReactElement | null {
  const { referenceId, layout } = shop.venue;
  const picture = thumbnailStem(referenceId, shop.menu, item);
  return picture ? <Thumbnail stem={picture} size={layout === "list" ? 96 : 320} /> : null;
}

function CardStepper({ item, shop, t, lines, href }: Props & { href: string }): ReactElement {
  const { name } = item;
  const [{ id, minimum, maximum }] = item.labels;
  return (
    <div className="stepper">
      <span>
        {lines && (
          <span data-served="">
            <InCart lines={lines} t={t} />
          </span>
        )}
      </span>
      {addsDirectly(item, shop.venue) ? (
        <button
          type="submit"
          className="step"
          name="add"
          value={item.id}
          data-line={[id, minimum, maximum].join()}
          aria-label={t("card.add", { name })}
        >
          +
        </button>
      ) : (
        <a className="step" href={href} aria-label={t("card.choose", { name })}>
          +
        </a>
      )}
    </div>
  );
}
