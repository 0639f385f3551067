CREATE TABLE `feedback` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`business_id` integer NOT NULL,
	`branch_id` integer NOT NULL,
	`customer_id` integer,
	`order_id` integer,
	`idempotency_key` text,
	`venue_language` text NOT NULL,
	`rating` integer,
	`comment` text NOT NULL,
	`answers` text NOT NULL,
	`created_at` text NOT NULL,
	FOREIGN KEY (`business_id`) REFERENCES `businesses`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`branch_id`) REFERENCES `branches`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`customer_id`) REFERENCES `customers`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`order_id`) REFERENCES `orders`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `feedback_order_id_unique` ON `feedback` (`order_id`);--> statement-breakpoint
CREATE INDEX `feedback_of_branch` ON `feedback` (`branch_id`);--> statement-breakpoint
CREATE INDEX `feedback_of_customer` ON `feedback` (`customer_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `feedback_business_id_idempotency_key_unique` ON `feedback` (`business_id`,`idempotency_key`);--> statement-breakpoint
CREATE TABLE `reservation_holds` (
	`reservation_id` integer NOT NULL,
	`branch_id` integer NOT NULL,
	`type` text NOT NULL,
	`seating_id` integer NOT NULL,
	`seats` integer NOT NULL,
	`seats_taken` integer NOT NULL,
	`starts_at` integer NOT NULL,
	`ends_at` integer NOT NULL,
	PRIMARY KEY(`reservation_id`, `seating_id`),
	FOREIGN KEY (`reservation_id`) REFERENCES `reservations`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `holds_by_time` ON `reservation_holds` (`branch_id`,`type`,`ends_at`);--> statement-breakpoint
CREATE TABLE `reservation_events` (
	`reservation_id` integer NOT NULL,
	`sequence` integer NOT NULL,
	`status` integer NOT NULL,
	`at` text NOT NULL,
	PRIMARY KEY(`reservation_id`, `sequence`),
	FOREIGN KEY (`reservation_id`) REFERENCES `reservations`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `reservations` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`ref` text NOT NULL,
	`business_id` integer NOT NULL,
	`branch_id` integer NOT NULL,
	`branch_name` text NOT NULL,
	`venue_language` text NOT NULL,
	`number` integer NOT NULL,
	`customer_id` integer,
	`idempotency_key` text,
	`status` integer NOT NULL,
	`sequence` integer DEFAULT 0 NOT NULL,
	`type` text NOT NULL,
	`party` integer NOT NULL,
	`starts_at` integer NOT NULL,
	`ends_at` integer NOT NULL,
	`dining_table` text,
	`name` text NOT NULL,
	`phone` text NOT NULL,
	`comment` text NOT NULL,
	`created_at` text NOT NULL,
	FOREIGN KEY (`business_id`) REFERENCES `businesses`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`branch_id`) REFERENCES `branches`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`customer_id`) REFERENCES `customers`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `reservations_ref_unique` ON `reservations` (`ref`);--> statement-breakpoint
CREATE INDEX `reservations_of_customer` ON `reservations` (`customer_id`);--> statement-breakpoint
CREATE INDEX `reservations_of_business` ON `reservations` (`business_id`);--> statement-breakpoint
CREATE INDEX `reservations_by_time` ON `reservations` (`branch_id`,`ends_at`);--> statement-breakpoint
CREATE UNIQUE INDEX `reservations_business_id_idempotency_key_unique` ON `reservations` (`business_id`,`idempotency_key`);--> statement-breakpoint
CREATE UNIQUE INDEX `reservations_branch_id_number_unique` ON `reservations` (`branch_id`,`number`);--> statement-breakpoint
CREATE TABLE `tracking_tokens` (
	`business_id` integer NOT NULL,
	`kind` text NOT NULL,
	`encrypted_token` text NOT NULL,
	PRIMARY KEY(`business_id`, `kind`),
	FOREIGN KEY (`business_id`) REFERENCES `businesses`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `webhook_deliveries` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`endpoint_id` integer NOT NULL,
	`event_id` text NOT NULL,
	`type` text NOT NULL,
	`subject` integer NOT NULL,
	`at` integer NOT NULL,
	FOREIGN KEY (`endpoint_id`) REFERENCES `webhook_endpoints`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `deliveries_of_event` ON `webhook_deliveries` (`event_id`);--> statement-breakpoint
CREATE INDEX `deliveries_of_endpoint` ON `webhook_deliveries` (`endpoint_id`);--> statement-breakpoint
CREATE TABLE `webhook_endpoints` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`business_id` integer NOT NULL,
	`url` text NOT NULL,
	`encrypted_secret` text NOT NULL,
	`is_disabled` integer DEFAULT false NOT NULL,
	FOREIGN KEY (`business_id`) REFERENCES `businesses`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `webhook_endpoints_business_id_url_unique` ON `webhook_endpoints` (`business_id`,`url`);--> statement-breakpoint
ALTER TABLE `orders` ADD `reservation_id` integer;--> statement-breakpoint
CREATE UNIQUE INDEX `orders_reservation_id_unique` ON `orders` (`reservation_id`);--> statement-breakpoint
CREATE INDEX `orders_by_status` ON `orders` (`branch_id`,`status`);--> statement-breakpoint
ALTER TABLE `branches` ADD `paused_until` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `branches` ADD `sold_out` text DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE `owner_keys` ADD `branch_id` integer REFERENCES branches(id);