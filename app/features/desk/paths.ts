export const DESK_PATHS = {
  board: "/desk",
  live: "/desk/live",
  open: "/desk/open",
  stock: "/desk/items",
  feedback: "/desk/feedback",
  customers: "/desk/customers",
  ticket: "/desk/ticket",
} as const;
