import js from "@eslint/js";
import globals from "globals";

/** Each folder of extension/, and the others that it may import from. */
const MAY_IMPORT = {
  shared: [],
  reading: ["shared"],
  page: ["reading", "shared"],
  youtube: ["reading", "shared"],
  engine: ["shared"],
  background: ["engine", "shared"],
  ui: ["shared"],
  popup: ["ui", "shared"],
  welcome: ["ui", "shared"],
  // A message cannot carry a file, so the options use the background's own way to the server.
  options: ["ui", "background", "shared"],
};

const layers = Object.entries(MAY_IMPORT).map(([folder, allowed]) => {
  const others = Object.keys(MAY_IMPORT).filter((other) => other !== folder && !allowed.includes(other));
  const regex = `^(\\.\\./)+(${others.join("|")})/`;
  const message = `${folder}/ may import from ${allowed.join(", ") || "no other folder"}.`;
  return {
    files: [`extension/${folder}/**`],
    rules: { "no-restricted-imports": ["error", { patterns: [{ regex, message }] }] },
  };
});

export default [
  { ignores: [".venv/", "build/", "dist/", "runs/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, chrome: "readonly" } },
    rules: {
      eqeqeq: ["error", "smart"],
      "no-eval": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Text must stay text: build nodes instead.",
        })),
      ],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  ...layers,
];
