CREATE TABLE `tax_documents` (
	`order_id` integer NOT NULL,
	`sequence` integer NOT NULL,
	`business_id` integer NOT NULL,
	`kind` text NOT NULL,
	`number` integer NOT NULL,
	`issued_at` text NOT NULL,
	`total` integer NOT NULL,
	`rates` text NOT NULL,
	PRIMARY KEY(`order_id`, `sequence`),
	FOREIGN KEY (`order_id`) REFERENCES `orders`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`business_id`) REFERENCES `businesses`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `tax_documents_business_id_kind_number_unique` ON `tax_documents` (`business_id`,`kind`,`number`);--> statement-breakpoint
ALTER TABLE `order_lines` ADD `taken_off` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `orders` ADD `service_charge` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `orders` ADD `terms` text;--> statement-breakpoint
ALTER TABLE `orders` ADD `invoice` text;--> statement-breakpoint
ALTER TABLE `orders` ADD `cashback` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `orders` ADD `trading_day` text;--> statement-breakpoint
ALTER TABLE `stock_counts` ADD `counted_at` text DEFAULT '' NOT NULL;