import { expect, test } from "vitest";
import { itemsIn } from "../../cli/orders/order-row";

const line = (quantity, name, modifiers_details = []) => ({
  quantity,
  name,
  label: "",
  comment: "",
  modifiers_details,
});

test("each count stays beside its own item where names run right to left", () => {
  expect(itemsIn([line(2, "شاي", [{ quantity: 4, name: "سكر" }]), line(3, "كيك")])).toBe(
    "\u200e2 × شاي (\u200e4 × سكر); \u200e3 × كيك",
  );
  expect(itemsIn([line(2, "Tea"), line(3, "Cake")])).toBe("2 × Tea; 3 × Cake");
});
