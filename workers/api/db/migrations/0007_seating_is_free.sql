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
CREATE TRIGGER `reservation_account_exists` BEFORE INSERT ON `reservations`
WHEN EXISTS (SELECT 1 FROM `customers` WHERE `id` = NEW.`customer_id` AND `phone` IS NULL)
BEGIN SELECT RAISE(ABORT, 'account_exists'); END;
