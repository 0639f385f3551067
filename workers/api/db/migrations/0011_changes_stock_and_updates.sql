CREATE TABLE `order_amendments` (
	`order_id` integer NOT NULL,
	`sequence` integer NOT NULL,
	`at` text NOT NULL,
	`removed` text NOT NULL,
	`goodwill` integer NOT NULL,
	`reason` text,
	`reason_note` text NOT NULL,
	`uncollected` integer NOT NULL,
	`online` integer NOT NULL,
	`wallet` integer NOT NULL,
	`practice_wallet` integer NOT NULL,
	`cash` integer NOT NULL,
	PRIMARY KEY(`order_id`, `sequence`),
	FOREIGN KEY (`order_id`) REFERENCES `orders`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `notifications` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`subscription_id` integer NOT NULL,
	`event_id` text NOT NULL,
	`news` text NOT NULL,
	`subject` integer NOT NULL,
	`at` integer NOT NULL,
	FOREIGN KEY (`subscription_id`) REFERENCES `subscriptions`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `notifications_of_event` ON `notifications` (`event_id`);--> statement-breakpoint
CREATE INDEX `notifications_of_subscription` ON `notifications` (`subscription_id`);--> statement-breakpoint
CREATE TABLE `push_keys` (
	`id` integer PRIMARY KEY NOT NULL,
	`public_key` text NOT NULL,
	`encrypted_key` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `subscriptions` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`order_id` integer,
	`key_id` integer,
	`channel` text NOT NULL,
	`endpoint` text DEFAULT '' NOT NULL,
	`p256dh` text DEFAULT '' NOT NULL,
	`auth` text DEFAULT '' NOT NULL,
	`language` text NOT NULL,
	`expires_at` integer,
	FOREIGN KEY (`order_id`) REFERENCES `orders`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`key_id`) REFERENCES `owner_keys`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `subscriptions_of_key` ON `subscriptions` (`key_id`);--> statement-breakpoint
CREATE INDEX `subscriptions_by_endpoint` ON `subscriptions` (`endpoint`);--> statement-breakpoint
CREATE INDEX `subscriptions_by_expiry` ON `subscriptions` (`expires_at`);--> statement-breakpoint
CREATE UNIQUE INDEX `subscriptions_order_id_endpoint_unique` ON `subscriptions` (`order_id`,`endpoint`);--> statement-breakpoint
CREATE TABLE `stock_counts` (
	`branch_id` integer NOT NULL,
	`subject` text NOT NULL,
	`remaining` integer NOT NULL,
	PRIMARY KEY(`branch_id`, `subject`),
	FOREIGN KEY (`branch_id`) REFERENCES `branches`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "stock_covers_it" CHECK("stock_counts"."remaining" >= 0)
);
--> statement-breakpoint
DROP INDEX `wallet_entries_order_id_kind_unique`;--> statement-breakpoint
ALTER TABLE `wallet_entries` ADD `amendment` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
CREATE UNIQUE INDEX `wallet_entries_order_id_kind_amendment_unique` ON `wallet_entries` (`order_id`,`kind`,`amendment`);--> statement-breakpoint
DROP INDEX `orders_by_status`;--> statement-breakpoint
ALTER TABLE `orders` ADD `served_at` text GENERATED ALWAYS AS (coalesce(slot_from, created_at)) VIRTUAL NOT NULL;--> statement-breakpoint
ALTER TABLE `orders` ADD `prepare_at` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `orders` ADD `arrived_at` text;--> statement-breakpoint
ALTER TABLE `orders` ADD `ended_at` integer;--> statement-breakpoint
ALTER TABLE `orders` ADD `reason` text;--> statement-breakpoint
ALTER TABLE `orders` ADD `reason_note` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `orders` ADD `search_name` text DEFAULT '' NOT NULL;--> statement-breakpoint
CREATE INDEX `orders_by_day` ON `orders` (`branch_id`,`served_at`);--> statement-breakpoint
CREATE INDEX `orders_by_end` ON `orders` (`branch_id`,`ended_at`);--> statement-breakpoint
CREATE INDEX `orders_by_status` ON `orders` (`branch_id`,`status`,`prepare_at`);--> statement-breakpoint
CREATE TABLE `__new_reservation_holds` (
	`reservation_id` integer,
	`order_id` integer,
	`branch_id` integer NOT NULL,
	`type` text NOT NULL,
	`seating_id` integer NOT NULL,
	`seats` integer NOT NULL,
	`seats_taken` integer NOT NULL,
	`starts_at` integer NOT NULL,
	`ends_at` integer NOT NULL,
	FOREIGN KEY (`reservation_id`) REFERENCES `reservations`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`order_id`) REFERENCES `orders`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
INSERT INTO `__new_reservation_holds`("reservation_id", "order_id", "branch_id", "type", "seating_id", "seats", "seats_taken", "starts_at", "ends_at") SELECT "reservation_id", NULL, "branch_id", "type", "seating_id", "seats", "seats_taken", "starts_at", "ends_at" FROM `reservation_holds`;--> statement-breakpoint
DROP TABLE `reservation_holds`;--> statement-breakpoint
ALTER TABLE `__new_reservation_holds` RENAME TO `reservation_holds`;--> statement-breakpoint
CREATE UNIQUE INDEX `reservation_holds_order_id_unique` ON `reservation_holds` (`order_id`);--> statement-breakpoint
CREATE INDEX `holds_by_time` ON `reservation_holds` (`branch_id`,`type`,`ends_at`);--> statement-breakpoint
CREATE UNIQUE INDEX `reservation_holds_reservation_id_seating_id_unique` ON `reservation_holds` (`reservation_id`,`seating_id`);--> statement-breakpoint
ALTER TABLE `order_events` ADD `kind` text DEFAULT 'status' NOT NULL;--> statement-breakpoint
ALTER TABLE `order_events` ADD `former_promise` text;--> statement-breakpoint
ALTER TABLE `order_lines` ADD `unit_discount` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `order_lines` ADD `parts` text;--> statement-breakpoint
ALTER TABLE `payment_attempts` ADD `part_due` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `payment_attempts` ADD `part_made` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `payment_attempts` ADD `settled_by_hand` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `practice_charges` ADD `refunded` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `reservations` ADD `ended_at` integer;--> statement-breakpoint
ALTER TABLE `reservations` ADD `reason` text;--> statement-breakpoint
ALTER TABLE `reservations` ADD `reason_note` text DEFAULT '' NOT NULL;--> statement-breakpoint
CREATE INDEX `reservations_by_end` ON `reservations` (`branch_id`,`ended_at`);--> statement-breakpoint
ALTER TABLE `branches` ADD `sold_out_options` text DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE `branches` ADD `revision` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
UPDATE `orders` SET `search_name` = lower(`name` || ' ' || coalesce(`gift` ->> 'name', '')),
  `prepare_at` = coalesce((unixepoch(`slot_from`) - 1800) * 1000, 0),
  `ended_at` = iif(`status` IN (2, 5, 9), (SELECT unixepoch(max(`at`)) * 1000 FROM `order_events` WHERE `order_id` = `orders`.`id`), NULL);--> statement-breakpoint
UPDATE `reservations` SET `ended_at` = (SELECT unixepoch(max(`at`)) * 1000 FROM `reservation_events` WHERE `reservation_id` = `reservations`.`id`)
WHERE `status` IN (2, 3, 9);--> statement-breakpoint
UPDATE `practice_charges` SET `refunded` = `amount` WHERE `state` = 'refunded';--> statement-breakpoint
INSERT INTO `reservation_holds`
SELECT NULL, `id`, `branch_id`, 'reserv_service', 1, 1, 1, unixepoch(`slot_from`) * 1000, unixepoch(`slot_to`) * 1000 FROM `orders`
WHERE `selling_type` = 'product_service' AND `reservation_id` IS NULL AND `status` NOT IN (2, 5, 9) AND unixepoch(`slot_to`) > unixepoch();--> statement-breakpoint
CREATE TRIGGER `seating_is_free` AFTER INSERT ON `reservation_holds`
WHEN EXISTS (
  SELECT 1 FROM `reservation_holds` AS `arrival`
  WHERE `arrival`.`branch_id` = NEW.`branch_id` AND `arrival`.`type` = NEW.`type` AND `arrival`.`seating_id` = NEW.`seating_id`
    AND `arrival`.`ends_at` > NEW.`starts_at` AND `arrival`.`starts_at` >= NEW.`starts_at` AND `arrival`.`starts_at` < NEW.`ends_at`
    AND NEW.`seats` < (
      SELECT sum(`seats_taken`) FROM `reservation_holds`
      WHERE `branch_id` = NEW.`branch_id` AND `type` = NEW.`type` AND `seating_id` = NEW.`seating_id`
        AND `ends_at` > `arrival`.`starts_at` AND `starts_at` <= `arrival`.`starts_at`))
BEGIN SELECT RAISE(ABORT, 'seating_is_free'); END;--> statement-breakpoint
CREATE TRIGGER `desk_sees_new_order` AFTER INSERT ON `orders`
BEGIN UPDATE `branches` SET `revision` = `revision` + 1 WHERE `id` = NEW.`branch_id`; END;--> statement-breakpoint
CREATE TRIGGER `desk_sees_order_event` AFTER INSERT ON `order_events`
BEGIN UPDATE `branches` SET `revision` = `revision` + 1 WHERE `id` = (SELECT `branch_id` FROM `orders` WHERE `id` = NEW.`order_id`); END;--> statement-breakpoint
CREATE TRIGGER `desk_sees_erased_order` AFTER UPDATE OF `name` ON `orders`
BEGIN UPDATE `branches` SET `revision` = `revision` + 1 WHERE `id` = NEW.`branch_id`; END;--> statement-breakpoint
CREATE TRIGGER `desk_sees_new_reservation` AFTER INSERT ON `reservations`
BEGIN UPDATE `branches` SET `revision` = `revision` + 1 WHERE `id` = NEW.`branch_id`; END;--> statement-breakpoint
CREATE TRIGGER `desk_sees_reservation_change` AFTER UPDATE ON `reservations`
BEGIN UPDATE `branches` SET `revision` = `revision` + 1 WHERE `id` = NEW.`branch_id`; END;--> statement-breakpoint
CREATE TRIGGER `desk_sees_attempt_change` AFTER UPDATE OF `state`, `problem`, `part_made` ON `payment_attempts`
BEGIN UPDATE `branches` SET `revision` = `revision` + 1 WHERE `id` = (SELECT `branch_id` FROM `payments` WHERE `id` = NEW.`payment_id`); END;--> statement-breakpoint
CREATE TRIGGER `desk_sees_branch_change` AFTER UPDATE OF `paused_until`, `sold_out`, `sold_out_options` ON `branches`
BEGIN UPDATE `branches` SET `revision` = `revision` + 1 WHERE `id` = NEW.`id`; END;
