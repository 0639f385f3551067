ALTER TABLE `venue_versions` ADD `origin_kind` text;--> statement-breakpoint
ALTER TABLE `venue_versions` ADD `origin_id` text;--> statement-breakpoint
ALTER TABLE `venue_versions` ADD `changes` text;