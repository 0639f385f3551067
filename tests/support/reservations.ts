import { DAY_MS } from "~/domain/duration";
import { type apiAt, cafeItems, menuOf } from "./api";

export const FEAST = 4;
const KUWAIT_OFFSET_MS = 3 * 60 * 60 * 1000;

/** A day in Kuwait that is still ahead, whenever the test runs. */
export const DAY = new Date(Date.now() + KUWAIT_OFFSET_MS + 3 * DAY_MS).toISOString().slice(0, 10);

export function at(time: string) {
  return new Date(`${DAY}T${time}+03:00`).toISOString();
}

/** A café that is open from 17:00 to 23:00, with one table for six unless `tables` says otherwise. */
export async function openBistro(
  api: ReturnType<typeof apiAt>,
  { tables = [{ name: "Window", seats: 6 }], reservations = {}, branch = {}, ...more } = {},
) {
  const venue = await api.openVenue();
  await venue.republish({
    payments: ["cash", "online"],
    reservations: { max_party: 8, stay: 90, ...reservations },
    branches: [
      {
        id: venue.id,
        name: "Main",
        address: "1 Gulf Road, Salmiya",
        hours: "17:00-23:00",
        tables,
        ...branch,
      },
    ],
    ...menuOf([...cafeItems(), { name: "Feast", price: 9, lists: ["reservation"] }]),
    ...more,
  });
  const request = (time: string, users = 2, changes = {}) => ({
    branch_id: venue.branchId,
    users,
    starts_at: `${DAY} ${time}`,
    name: "Noor",
    phone: "50012345",
    ...changes,
  });
  return {
    ...venue,
    form: `/${venue.id}/reservation/reserv_dinein`,
    request,
    reserve: (...asked: Parameters<typeof request>) =>
      api.call("webapp/reserve-table", request(...asked)),
    move: (id: number, status: number) => api.operate(`reservations/${id}/status`, { status }),
    listed: async () => (await api.operate(`reservations?business=${venue.id}`)).body.reservations,
    async freeTimes(users = 2, type = "reserv_dinein") {
      const { body } = await api.call(
        `webapp/reservation-times/${venue.branchId}?date=${DAY}&users=${users}&type=${type}`,
      );
      return body.times.map(({ from }) =>
        new Date(Date.parse(from) + KUWAIT_OFFSET_MS).toISOString().slice(11, 16),
      );
    },
  };
}
