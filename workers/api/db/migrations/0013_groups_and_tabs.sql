CREATE TABLE `party_members` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`party_id` integer NOT NULL,
	`ref` text,
	`idempotency_key` text,
	`name` text NOT NULL,
	`phone` text DEFAULT '' NOT NULL,
	`is_host` integer DEFAULT false NOT NULL,
	`customer_id` integer,
	`is_away` integer DEFAULT false NOT NULL,
	`group_member_id` integer,
	`lines` text DEFAULT '[]' NOT NULL,
	`revision` integer DEFAULT 0 NOT NULL,
	`edit_id` text DEFAULT '' NOT NULL,
	`is_done` integer DEFAULT false NOT NULL,
	`removed_lines` text DEFAULT '[]' NOT NULL,
	FOREIGN KEY (`party_id`) REFERENCES `parties`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`customer_id`) REFERENCES `customers`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `party_members_ref_unique` ON `party_members` (`ref`);--> statement-breakpoint
CREATE UNIQUE INDEX `party_members_idempotency_key_unique` ON `party_members` (`idempotency_key`);--> statement-breakpoint
CREATE INDEX `members_of_party` ON `party_members` (`party_id`);--> statement-breakpoint
CREATE INDEX `members_of_customer` ON `party_members` (`customer_id`);--> statement-breakpoint
CREATE TABLE `parties` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`business_id` integer NOT NULL,
	`branch_id` integer NOT NULL,
	`kind` text NOT NULL,
	`invitation` text,
	`selling_type` text NOT NULL,
	`currency` text NOT NULL,
	`created_at` integer NOT NULL,
	`used_at` integer NOT NULL,
	`revision` integer DEFAULT 0 NOT NULL,
	`is_locked` integer DEFAULT false NOT NULL,
	`closes_at` integer,
	`spending_limit` integer,
	`wanted_at` integer,
	`left_out` text DEFAULT '[]' NOT NULL,
	`dining_table` text,
	`waiter_called_at` integer,
	`bill_called_at` integer,
	`closed_at` integer,
	`merged_into` integer,
	FOREIGN KEY (`business_id`) REFERENCES `businesses`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`branch_id`) REFERENCES `branches`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `parties_invitation_unique` ON `parties` (`invitation`);--> statement-breakpoint
CREATE INDEX `parties_of_business` ON `parties` (`business_id`);--> statement-breakpoint
CREATE INDEX `parties_of_branch` ON `parties` (`branch_id`,`kind`,`closed_at`);--> statement-breakpoint
CREATE TABLE `tab_share_lines` (
	`order_id` integer NOT NULL,
	`position` integer NOT NULL,
	`share_id` integer NOT NULL,
	PRIMARY KEY(`order_id`, `position`),
	FOREIGN KEY (`order_id`) REFERENCES `orders`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`share_id`) REFERENCES `tab_shares`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `lines_of_share` ON `tab_share_lines` (`share_id`);--> statement-breakpoint
CREATE TABLE `tab_shares` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`tab_id` integer NOT NULL,
	`member_id` integer,
	`customer_id` integer,
	`idempotency_key` text NOT NULL,
	`state` text NOT NULL,
	`method` text NOT NULL,
	`ways` integer,
	`amount` integer NOT NULL,
	`tip` integer NOT NULL,
	`refunded` integer DEFAULT 0 NOT NULL,
	`practice` integer DEFAULT 0 NOT NULL,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`tab_id`) REFERENCES `parties`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`customer_id`) REFERENCES `customers`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "refund_fits_share" CHECK("tab_shares"."refunded" <= "tab_shares"."amount" + "tab_shares"."tip")
);
--> statement-breakpoint
CREATE UNIQUE INDEX `tab_shares_idempotency_key_unique` ON `tab_shares` (`idempotency_key`);--> statement-breakpoint
CREATE INDEX `shares_of_tab` ON `tab_shares` (`tab_id`);--> statement-breakpoint
CREATE INDEX `shares_of_customer` ON `tab_shares` (`customer_id`);--> statement-breakpoint
ALTER TABLE `order_lines` ADD `person` text;--> statement-breakpoint
ALTER TABLE `orders` ADD `group_id` integer;--> statement-breakpoint
ALTER TABLE `orders` ADD `tab_id` integer;--> statement-breakpoint
ALTER TABLE `orders` ADD `member_id` integer;--> statement-breakpoint
CREATE INDEX `orders_of_group` ON `orders` (`group_id`) WHERE group_id is not null;--> statement-breakpoint
CREATE INDEX `orders_of_tab` ON `orders` (`tab_id`) WHERE tab_id is not null;--> statement-breakpoint
ALTER TABLE `payments` ADD `share_id` integer REFERENCES tab_shares(id);--> statement-breakpoint
CREATE UNIQUE INDEX `payments_share_id_unique` ON `payments` (`share_id`);--> statement-breakpoint
ALTER TABLE `wallet_entries` ADD `share_id` integer REFERENCES tab_shares(id);--> statement-breakpoint
CREATE INDEX `entries_of_share` ON `wallet_entries` (`share_id`);--> statement-breakpoint
CREATE TRIGGER `group_sees_changed_lines` AFTER UPDATE OF `lines` ON `party_members`
BEGIN UPDATE `parties` SET `revision` = `revision` + 1 WHERE `id` = NEW.`party_id`; END;--> statement-breakpoint
CREATE TRIGGER `group_sees_lost_lines` AFTER DELETE ON `party_members` WHEN OLD.`lines` != '[]'
BEGIN UPDATE `parties` SET `revision` = `revision` + 1 WHERE `id` = OLD.`party_id`; END;--> statement-breakpoint
CREATE TRIGGER `desk_sees_tab_change` AFTER UPDATE OF `dining_table`, `waiter_called_at`, `bill_called_at`, `closed_at` ON `parties`
BEGIN UPDATE `branches` SET `revision` = `revision` + 1 WHERE `id` = NEW.`branch_id`; END;--> statement-breakpoint
CREATE TRIGGER `desk_sees_new_share` AFTER INSERT ON `tab_shares`
BEGIN UPDATE `branches` SET `revision` = `revision` + 1 WHERE `id` = (SELECT `branch_id` FROM `parties` WHERE `id` = NEW.`tab_id`); END;--> statement-breakpoint
CREATE TRIGGER `desk_sees_share_change` AFTER UPDATE OF `state` ON `tab_shares`
BEGIN UPDATE `branches` SET `revision` = `revision` + 1 WHERE `id` = (SELECT `branch_id` FROM `parties` WHERE `id` = NEW.`tab_id`); END;
