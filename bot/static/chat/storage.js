/** A JSON value at `key` in the web storage `area`, kept in memory if storage is blocked. */
export function createStoredValue(area, key) {
  let value = null;
  return {
    get() {
      try {
        return JSON.parse(window[area].getItem(key)) ?? value;
      } catch {
        return value;
      }
    },
    set(next) {
      value = next;
      try {
        window[area].setItem(key, JSON.stringify(next));
      } catch {
        // `value` is the fallback.
      }
    },
  };
}
