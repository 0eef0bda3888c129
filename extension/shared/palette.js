/**
 * The level colours, from cool to hot. Neighbours differ in lightness as well as hue, which keeps
 * them apart for colour-blind readers. highlights.css repeats these values, because custom
 * properties in highlight rules slow down a page's style; a test keeps the two alike.
 */
export const PALETTE = {
  light: {
    ink: "#1b1b1f",
    link: "#0b3d91",
    tints: { A1: "#d5e6f8", A2: "#defcef", B1: "#fdf7c0", B2: "#f9dcba", C1: "#f7c3c9", C2: "#d8c4f5" },
  },
  dark: {
    ink: "#f2f2f2",
    link: "#b5d5ff",
    tints: { A1: "#17364d", A2: "#245749", B1: "#433a04", B2: "#6e4810", C1: "#54202c", C2: "#55407c" },
  },
};

/** @typedef {keyof typeof PALETTE} Tone The kind of surface that the text stands on. */
