import { sum } from "~/domain/money";

export type Check = (subject: string, found: unknown, expected: unknown) => void;

export const where = (rows, column: string, value: unknown) =>
  rows.filter((row) => row[column] === value);

export const total = (rows, column: string) => sum(rows.map((row) => row[column]));
