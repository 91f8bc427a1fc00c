/**
 * Keeps each result as long as its argument lives. The loader keeps an unchanged definition as the same object, so a
 * lint that reads definitions through this pays only for those that an edit changed.
 */
export function memoized<Key extends object, Result>(work: (key: Key) => Result): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => {
    if (!results.has(key)) results.set(key, work(key));
    return results.get(key) as Result;
  };
}
