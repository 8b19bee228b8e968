// Reading objects and maps whose keys are an author's names.

/**
 * Whether a value from outside is an object, and neither an array nor null.
 * @param {unknown} value
 * @returns {value is {[name: string]: unknown}}
 */
export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * An object's own property. An author may call a field `constructor`, which every object inherits.
 * @template Item
 * @param {{readonly [name: string]: Item} | null | undefined} object
 * @param {string} name
 * @returns {Item | undefined}
 */
export function own(object, name) {
  return object != null && Object.hasOwn(object, name) ? object[name] : undefined;
}

/**
 * An object with the same names, and the values that `change` makes. `__proto__` is only a name in it.
 * @template Item, Changed
 * @param {Map<string, Item> | {readonly [name: string]: Item}} parts
 * @param {(part: Item, name: string) => Changed} change
 * @returns {{[name: string]: Changed}}
 */
export function objectOf(parts, change) {
  const pairs = parts instanceof Map ? [...parts] : Object.entries(parts);
  return Object.fromEntries(pairs.map(([name, part]) => [name, change(part, name)]));
}

/**
 * What `cache` holds for `key`. It is made on first use, and must not be `undefined`.
 * @template Key, Item
 * @param {{get(key: Key): Item | undefined, set(key: Key, item: Item): unknown}} cache
 * @param {Key} key
 * @param {() => NoInfer<Item>} make
 * @returns {Item}
 */
export function remembered(cache, key, make) {
  const known = cache.get(key);
  if (known !== undefined) return known;
  const made = make();
  cache.set(key, made);
  return made;
}
