import { HOUR_MS } from "./duration";

/** People who order together: a group that its host checks out for, or a table with a tab. */
export const PARTY_KINDS = ["group", "tab"] as const;

export type PartyKind = (typeof PARTY_KINDS)[number];

/** A scanned table, a group and a place on a tab end this long after their last use. */
export const VISIT_MS = 3 * HOUR_MS;

/** One person's place in a party. It is all that their browser holds of it. */
export interface Membership {
  readonly id: number;
  readonly secret: string;
}

export interface Member {
  readonly id: number;
  /** A group's host has none until they give one. */
  readonly name: string;
  readonly isHost: boolean;
}

/** What the holder of an invitation is told before they join. */
export interface Invitation {
  readonly kind: PartyKind;
  readonly partyId: number;
  readonly businessId: number;
  readonly branchId: number;
  readonly hostName: string;
  readonly tableName: string;
  /** The code that joining would now be refused with, or empty. */
  readonly refusal: string;
}

export function isSameName(a: string, b: string): boolean {
  return a.normalize("NFKC").toLowerCase() === b.normalize("NFKC").toLowerCase();
}

/** For people who come together without being asked for their names: a second Ali becomes "Ali 2". */
export function namedApart<Person extends { readonly name: string }>(
  taken: readonly string[],
  people: readonly Person[],
): Person[] {
  const used = [...taken];
  const isIn = (names: readonly string[], name: string): boolean =>
    names.some((each) => isSameName(each, name));
  const own = people.map(({ name }) => name);
  return people.map((person) => {
    let { name } = person;
    if (name && isIn(used, name))
      for (let number = 2; isIn([...used, ...own], name); number++)
        name = `${person.name} ${number}`;
    used.push(name);
    return { ...person, name };
  });
}
