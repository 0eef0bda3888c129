// These paths hold on disk, for the type checker, and in the browser, where they stop at the server's root.
export * from "../../../../extension/shared/dom.js";
export * from "../../../../extension/shared/i18n.js";
export * from "../../../../extension/shared/levels.js";
export * from "../../../../extension/shared/sentence-length.js";
export * from "../../../../extension/shared/server-error.js";
export * from "../../../../extension/shared/verdicts.js";
export * from "../../../../extension/ui/page.js";
