export type Intern = <Value extends object>(value: Value) => Value;

/** Gives back the first value that it was given with the same JSON, so that equal values take the memory of one. */
export function interner(): Intern {
  const firsts = new Map<string, object>();
  return <Value extends object>(value: Value): Value => {
    const json = JSON.stringify(value);
    if (!firsts.has(json)) firsts.set(json, value);
    return firsts.get(json) as Value;
  };
}
