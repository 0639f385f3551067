import type { ComponentProps, ReactElement } from "react";
import { FactList } from "~/ui/fact-list";
import { useTranslate } from "~/ui/messages";
import { Notice } from "~/ui/notice";
import { WidePicture } from "~/ui/picture";
import { MixedText, VenueText } from "~/ui/venue-text";
import { useCart } from "../cart/use-cart";
import { useSteps } from "../tracking/use-steps";
import { ItemForm } from "./item-form";
import { OptionList } from "./option-groups";
import { Price } from "./price";

type Props = ComponentProps<typeof ItemForm> & { readonly heading: "h1" | "h2" };

/** The same on the item's own page and in the menu's sheet. */
export function ItemDetails({ heading: Heading, ...form }: Props): ReactElement {
  const { item, prices, badges, facts, calorieNote, warning, state, editing } = form.view;
  const t = useTranslate();
  const { money } = useCart();
  useSteps([form.view.event]);
  // A form lists the sizes with their prices; without one, they are listed here.
  const priced = prices && (item.labels.length === 1 || state !== "on_sale") ? item.labels : [];
  return (
    <article className="item">
      {item.picture && (
        <WidePicture
          className="item-picture"
          stem={item.picture}
          sizes="(max-width:480px) 213px,(min-width:769px) 520px,100vw"
        />
      )}
      <div className="item-body">
        {warning && <Notice tone="problem">{warning}</Notice>}
        <div className="item-head">
          <Heading>
            <VenueText language={item.language}>{item.name}</VenueText>
          </Heading>
          {priced.map(({ id, name, price, unit, calories }) => (
            <Price
              key={id}
              now={prices?.[id] ?? price}
              before={price}
              unit={unit}
              lead={name}
              trail={
                name && calories !== undefined
                  ? `· ${t("food.calories", { amount: calories })}`
                  : undefined
              }
              was={t("card.was")}
              money={money}
            />
          ))}
          {item.description && (
            <p className="quiet">
              <VenueText>{item.description}</VenueText>
            </p>
          )}
          {badges.length > 0 && (
            <ul className="item-badges">
              {badges.map((badge) => (
                <li key={badge} className="pill">
                  <MixedText>{badge}</MixedText>
                </li>
              ))}
            </ul>
          )}
        </div>
        <FactList facts={facts} />
        {calorieNote && <p className="hint">{calorieNote}</p>}
        {state === "unavailable" && <Notice>{t("item.unavailable")}</Notice>}
        {state === "browse_only" && <OptionList view={form.view} />}
        {state === "on_sale" && <ItemForm key={`${item.id} ${editing?.line}`} {...form} />}
      </div>
    </article>
  );
}
