ALTER TABLE `owner_keys` ADD `created_at` text;--> statement-breakpoint
ALTER TABLE `venue_versions` ADD `origin_kind` text;--> statement-breakpoint
ALTER TABLE `venue_versions` ADD `origin_id` text;--> statement-breakpoint
ALTER TABLE `venue_versions` ADD `changes` text;