export interface Page<Row> {
  readonly rows: Row[];
  readonly hasMore: boolean;
}

/** Pages count from 1. One more row is asked for, to learn whether another page follows. */
export async function pageOf<Row>(
  page: number,
  size: number,
  find: (limit: number, offset: number) => PromiseLike<Row[]>,
): Promise<Page<Row>> {
  const found = await find(size + 1, (page - 1) * size);
  return { rows: found.slice(0, size), hasMore: found.length > size };
}
