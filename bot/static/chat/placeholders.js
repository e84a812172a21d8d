// Placeholder images for dishes without a photo: SVG plates, whose palette and pattern are
// determined by a hash of the name.

import { svg } from "./dom.js";

const BASE_COLOR = "#fffaf0";
// [dark, accent] pairs.
const PALETTES = [
  ["#1f4e8c", "#4fa9b8"],
  ["#9e2a2b", "#e5a832"],
  ["#1c6664", "#e08a4a"],
  ["#55672c", "#d9ab35"],
  ["#b0502a", "#2f7f86"],
  ["#6a2f5b", "#de8d6a"],
];
// SVG paths that point outwards from the origin, on a plate of radius 50.
const PETALS = [
  "M0-21C7-26 6-33 0-39C-6-33-7-26 0-21",
  "M0-21 5.5-30 0-39-5.5-30Z",
  "M0-21C9-33 5-38 0-38S-9-33 0-21",
  "M0-22C6-24 7-31 5.5-37L2-33 0-39-2-33-5.5-37C-7-31-6-24 0-22",
];
const RIMS = [
  "M0-47a1.6 1.6 0 1 0 .01 0",
  "M-3-43.2 0-48 3-43.2Z",
  "M0-48.2 2.4-45.5 0-42.8-2.4-45.5Z",
];

export function createPlate(name, palette) {
  const pick = createSeededPicker(name);
  const [dark, accent] = palette ?? pick(PALETTES);
  const petalCount = pick([8, 10, 12]);
  const [background, foreground] = pick([
    [BASE_COLOR, dark],
    [BASE_COLOR, dark],
    [dark, BASE_COLOR],
  ]);
  const initial = name.replace(/^\d+ × /, "").match(/[\p{L}\p{N}]/u)?.[0].toUpperCase();
  const image = svg(
    "svg",
    { class: "plate", viewBox: "-50 -50 100 100", "aria-hidden": "true" },
    svg("circle", { r: 50, fill: dark }),
    createRing(pick(RIMS), 2 * petalCount, BASE_COLOR),
    svg("circle", { r: 41.5, fill: background, stroke: accent }),
    createRing(pick(PETALS), petalCount, foreground),
    createRing("M0-38a2.2 2.2 0 1 0 .01 0M0-27a1 1 0 1 0 .01 0", petalCount, accent, 0.5),
    svg("circle", { r: 17.5, fill: BASE_COLOR, stroke: accent, "stroke-width": 2 }),
    initial
      ? svg("text", { y: 7.5, fill: dark }, initial)
      : createRing("M0-3C3-7 3-12 0-12S-3-7 0-3", 8, dark),
  );
  return { image, accent };
}

/** Five plates without letters, for the welcome banner. */
export function createWelcomePlates() {
  return [3, 0, 1, 2, 5].map((index) => createPlate("*".repeat(index + 1), PALETTES[index]).image);
}

function createRing(shape, count, fill, offset = 0) {
  const createRotatedPath = (_, n) =>
    svg("path", { d: shape, transform: `rotate(${(360 * (n + offset)) / count})` });
  return svg("g", { fill }, Array.from({ length: count }, createRotatedPath));
}

/** Returns a function that picks from `options`, seeded by the FNV-1a hash of `name`. */
function createSeededPicker(name) {
  let hash = 0x811c9dc5;
  for (const letter of name) hash = Math.imul(hash ^ letter.codePointAt(0), 0x01000193) >>> 0;
  return (options) => {
    hash = Math.floor(hash / 7);
    return options[hash % options.length];
  };
}
