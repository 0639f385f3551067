CREATE TABLE `former_phones` (
	`customer_id` integer NOT NULL,
	`phone` text NOT NULL,
	`given_up_at` text NOT NULL,
	FOREIGN KEY (`customer_id`) REFERENCES `customers`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `former_phones_of_customer` ON `former_phones` (`customer_id`);--> statement-breakpoint
CREATE TABLE `password_resets` (
	`hash` text PRIMARY KEY NOT NULL,
	`customer_id` integer NOT NULL,
	`expires_at` integer NOT NULL,
	FOREIGN KEY (`customer_id`) REFERENCES `customers`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `password_resets_customer_id_unique` ON `password_resets` (`customer_id`);--> statement-breakpoint
CREATE INDEX `resets_by_expiry` ON `password_resets` (`expires_at`);--> statement-breakpoint
CREATE TABLE `erasures` (
	`order_id` integer,
	`reservation_id` integer,
	FOREIGN KEY (`order_id`) REFERENCES `orders`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`reservation_id`) REFERENCES `reservations`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `erasures_order_id_unique` ON `erasures` (`order_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `erasures_reservation_id_unique` ON `erasures` (`reservation_id`);--> statement-breakpoint
CREATE TABLE `preconditions` (
	`failed` integer,
	CONSTRAINT "precondition_holds" CHECK(0)
);
--> statement-breakpoint
ALTER TABLE `customers` ADD `has_lost_phone` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `customers` ADD `practice_balance` integer DEFAULT 0 NOT NULL CONSTRAINT "wallet_covers_it_in_kind" CHECK(`practice_balance` between 0 and `balance`);--> statement-breakpoint
DROP INDEX `customers_business_id_phone_unique`;--> statement-breakpoint
CREATE UNIQUE INDEX `one_holder_of_a_phone` ON `customers` (`business_id`,`phone`) WHERE not has_lost_phone;--> statement-breakpoint
CREATE INDEX `customers_by_phone` ON `customers` (`business_id`,`phone`);--> statement-breakpoint
ALTER TABLE `orders` ADD `practice_wallet` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
CREATE INDEX `orders_by_phone` ON `orders` (`phone`);--> statement-breakpoint
ALTER TABLE `payment_attempts` ADD `problem` text;--> statement-breakpoint
ALTER TABLE `payment_attempts` ADD `unknown_status` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `payment_attempts` ADD `refund_since` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `payment_attempts` ADD `refund_tries` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
CREATE INDEX `attempts_by_receipt` ON `payment_attempts` (`receipt`);--> statement-breakpoint
CREATE INDEX `attempts_with_problem` ON `payment_attempts` (`problem`) WHERE problem is not null;--> statement-breakpoint
ALTER TABLE `businesses` ADD `is_demo` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `webhook_endpoints` ADD `encrypted_login` text;--> statement-breakpoint
CREATE INDEX `tokens_of_business` ON `tokens` (`business_id`,`phone`);--> statement-breakpoint
CREATE INDEX `payments_of_business` ON `payments` (`business_id`);--> statement-breakpoint
CREATE INDEX `payments_of_branch` ON `payments` (`branch_id`);--> statement-breakpoint
CREATE INDEX `reservations_by_phone` ON `reservations` (`phone`);--> statement-breakpoint
CREATE INDEX `keys_of_branch` ON `owner_keys` (`branch_id`);--> statement-breakpoint
DROP TRIGGER `wallet_entries_are_not_changed`;--> statement-breakpoint
CREATE TRIGGER `wallet_entries_are_not_changed` BEFORE UPDATE OF `id`, `kind`, `amount`, `order_id`, `payment_id`, `created_at` ON `wallet_entries`
BEGIN SELECT RAISE(ABORT, 'The ledger is append-only'); END;--> statement-breakpoint
DROP TRIGGER `wallet_entries_are_not_deleted`;--> statement-breakpoint
CREATE TRIGGER `wallet_entries_are_not_deleted` BEFORE DELETE ON `wallet_entries`
WHEN (SELECT `version` FROM `businesses` JOIN `customers` ON `business_id` = `businesses`.`id` WHERE `customers`.`id` = OLD.`customer_id`) > 0
BEGIN SELECT RAISE(ABORT, 'The ledger is append-only'); END;--> statement-breakpoint
UPDATE `payment_attempts` SET `refund_since` = unixepoch() * 1000 WHERE `state` = 'refunding';--> statement-breakpoint
UPDATE `payment_attempts` SET `refund_since` = (SELECT unixepoch(max(`at`)) * 1000 FROM `payment_events` WHERE `payment_events`.`payment_id` = `payment_attempts`.`payment_id`) WHERE `state` = 'refunded';--> statement-breakpoint
INSERT OR IGNORE INTO `outbox` (`kind`, `subject`, `run_at`)
SELECT 'refund-attempt', `id`, unixepoch() * 1000 FROM `payment_attempts`
WHERE `state` = 'refunded' AND `gateway` = 'stripe' AND `refund_since` > (unixepoch() - 31 * 86400) * 1000;--> statement-breakpoint
CREATE TABLE `practice_credit` AS
SELECT `customer_id`, sum(`amount`) AS `credit` FROM `wallet_entries`
WHERE `kind` = 'top_up' AND `payment_id` IN (SELECT `payment_id` FROM `payment_attempts` WHERE `gateway` = 'practice' AND `state` = 'kept')
GROUP BY `customer_id`;--> statement-breakpoint
UPDATE `orders` SET `practice_wallet` = max(0, min(`wallet`, `credit` - (
  SELECT coalesce(sum(`earlier`.`wallet`), 0) FROM `orders` AS `earlier`
  WHERE `earlier`.`customer_id` = `orders`.`customer_id` AND `earlier`.`id` < `orders`.`id` AND `earlier`.`status` NOT IN (2, 9))))
FROM `practice_credit` WHERE `practice_credit`.`customer_id` = `orders`.`customer_id` AND `wallet` > 0;--> statement-breakpoint
UPDATE `customers` SET `practice_balance` = min(`balance`, `credit` - (
  SELECT coalesce(sum(`practice_wallet`), 0) FROM `orders` WHERE `orders`.`customer_id` = `customers`.`id` AND `status` NOT IN (2, 9)))
FROM `practice_credit` WHERE `practice_credit`.`customer_id` = `customers`.`id`;--> statement-breakpoint
DROP TABLE `practice_credit`;
