export const DESK_PATHS = {
  board: "/desk",
  live: "/desk/live",
  open: "/desk/open",
  tables: "/desk/tables",
  later: "/desk/later",
  reservations: "/desk/reservations",
  search: "/desk/orders",
  report: "/desk/report",
  stock: "/desk/items",
  feedback: "/desk/feedback",
  customers: "/desk/customers",
  ticket: "/desk/ticket",
} as const;

export function deskOrderPath(id: number): string {
  return `${DESK_PATHS.search}/${id}`;
}

export function deskTabPath(id: number): string {
  return `${DESK_PATHS.tables}/${id}`;
}
