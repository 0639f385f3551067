import {
  Bike,
  CalendarCheck,
  CarFront,
  type LucideIcon,
  ShoppingBag,
  Sparkles,
  Utensils,
} from "lucide-react";
import type { ReactElement } from "react";
import type { TypeKind } from "./type-names.server";

const ICONS: Record<TypeKind, LucideIcon> = {
  delivery: Bike,
  dinein: Utensils,
  car_pickup: CarFront,
  pickup: ShoppingBag,
  product_service: Sparkles,
  reserv_dinein: CalendarCheck,
  reserv_service: CalendarCheck,
};

export function TypeIcon({ kind }: { kind: TypeKind }): ReactElement {
  const Icon = ICONS[kind];
  return <Icon />;
}
