import { z } from "zod";

export const healthAnswer = z
  .object({
    status: z.literal("ok"),
    outbox_delay_seconds: z
      .number()
      .describe(
        "How long the oldest due job has waited. Over a few minutes, the cron is not running or failed webhooks have piled up",
      ),
  })
  .meta({ id: "Health" });
