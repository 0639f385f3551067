import { expect, onTestFinished, test } from "vitest";
import { apiAt } from "../support/api";
import { customersAt, newPhone, WITH_WALLET } from "../support/customers";
import { startServer } from "../support/server";

test("a deployed API with no sender and no gateway offers neither", async () => {
  const { addresses, stop } = await startServer({ asDeployed: true });
  onTestFinished(stop);
  const { openVenue, call } = apiAt(addresses);
  const bare = await openVenue(WITH_WALLET);
  expect((await call(`webapp/v5/restaurant/${bare.id}`)).body.restaurant).toMatchObject({
    payment_methods: [2],
    practice_gateway: false,
    disable_otp: true,
  });
  const online = customersAt(addresses).teaOrder(bare, 2, { payment_type: 1 });
  expect((await call("webapp/order", online)).body.code).toBe("payment_not_offered");
  const passcode = { branch_id: bare.branchId, phone: newPhone() };
  expect((await call("send-otp", passcode)).body.code).toBe("passcode_not_offered");
});
