import { runJob } from "./jobs.js";
import { button, withId } from "./parts.js";
import { download } from "./server.js";
import { element, interfaceLanguage, number, t } from "./shared.js";

/** @param {(format: string) => void} save */
export function saveButtons(save) {
  return ["xlsx", "csv"].map((format) =>
    withId(
      `save-${format}`,
      button(t("appSave", format.toUpperCase()), () => save(format)),
    ),
  );
}

/**
 * Downloads a report or a ranking, and says if CSV had to alter some of its cells.
 * @param {string} path
 * @param {(wanted: Record<string, string>) => import("./server.js").Call} call
 * @param {string} name Without its ending.
 * @param {string} format
 */
export function saveRated(path, call, name, format) {
  runJob("rate", async ({ signal }) => {
    const wanted = { format, spreadsheet: interfaceLanguage() };
    const headers = await download(path, { ...call(wanted), signal }, `${name}.${format}`);
    const guarded = Number(headers.get("Lisible-Guarded-Cells"));
    if (!guarded) return undefined;
    return () => [
      element("p", { role: "status" }, t("appGuardedCells", number(guarded))),
      button(t("appSave", "XLSX"), () => saveRated(path, call, name, "xlsx")),
    ];
  });
}

/** @param {string} path */
export function stemOf(path) {
  return path.replace(/^.*\/|\.\w+$/g, "");
}
