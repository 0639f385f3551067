CREATE INDEX `passcodes_of_phone` ON `passcodes` (`business_id`,`phone`);--> statement-breakpoint
CREATE INDEX `passcodes_by_expiry` ON `passcodes` (`expires_at`);--> statement-breakpoint
CREATE INDEX `keys_of_business` ON `owner_keys` (`business_id`);