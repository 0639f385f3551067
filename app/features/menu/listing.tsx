import type { ReactElement, ReactNode } from "react";
import { Notice } from "~/ui/notice";
import { CartNotices } from "../cart/cart-notices";
import { useVenue } from "../page/use-shell";
import { ItemSheet, useOpenItemSheet } from "./item-sheet";
import { CartBar, SideCart } from "./menu-cart";
import { Section, Steppers } from "./sections";
import type { SectionView } from "./sections.server";

interface Props {
  readonly sections: readonly SectionView[];
  readonly refusal: string | undefined;
  readonly head: ReactNode;
  readonly children: ReactNode;
}

/** Cards with all that makes them work: steppers, the cart and the item sheet. */
export function Listing({ sections, refusal, head, children }: Props): ReactElement {
  const { paths, layout, hasCart } = useVenue();
  const openItemSheet = useOpenItemSheet();
  return (
    <>
      <div className={`menu-list layout-${layout}`}>
        {head}
        {refusal && <Notice tone="problem">{refusal}</Notice>}
        <CartNotices />
        {sections.map((section) => (
          <Section
            key={section.key}
            section={section}
            editsPath={paths.cartEdits}
            onClick={openItemSheet}
          />
        ))}
        {children}
      </div>
      {hasCart && <SideCart />}
      {hasCart && <CartBar />}
      <Steppers sections={sections} />
      <ItemSheet />
    </>
  );
}
