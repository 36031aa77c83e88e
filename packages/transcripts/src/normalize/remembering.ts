const MOST_REMEMBERED = 100_000;

/** Recordings share most of their spellings and numbers, so each is read once for all of them. */
export function remembering<Key, Value>(read: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key: Key): Value => {
    let value = known.get(key);
    if (value === undefined) {
      if (known.size >= MOST_REMEMBERED) known.clear();
      value = read(key);
      known.set(key, value);
    }
    return value;
  };
}
