/** Saves a backup, and merges one into the learner's data. */

import { number, t } from "../shared/i18n.js";
import { changeLearner } from "../shared/learner.js";
import { onSettingsChange } from "../shared/settings.js";
import { byId, report, showText } from "../ui/page.js";
import { download, pickFileWith, upload } from "./files.js";
import { sendMeanings } from "./meanings.js";

/**
 * @typedef {{added: number, updated: number, removed: number, kept: number}} MergeCounts
 * @typedef {MergeCounts & {deleted_since: number, undo_id: string | null}} RestoreResult
 */

export const BACKUP_PATH = "/v1/learner/backup";
const NOTE_ID = "backup-note";

/** @param {MergeCounts} counts */
export function formatMergeCounts({ added, updated, removed, kept }) {
  return t("backupMergeCounts", ...[added, updated, removed, kept].map(number));
}

function hideRestoreActions() {
  byId("restore-deleted").hidden = byId("undo-restore").hidden = true;
}

/**
 * @param {string} buttonId
 * @param {() => Promise<string>} action
 */
function offerAction(buttonId, action) {
  const button = byId(buttonId, HTMLButtonElement);
  button.hidden = false;
  button.onclick = async () => {
    byId("restore-actions").inert = true;
    await report(NOTE_ID, action);
    byId("restore-actions").inert = false;
    (button.hidden ? byId("restore") : button).focus();
  };
}

/** @param {string} undoId */
async function undoRestore(undoId) {
  const { undone } = await changeLearner(`${BACKUP_PATH}/undo?id=${undoId}`, {});
  hideRestoreActions();
  return t("backupUndone", number(undone));
}

/** @param {Blob} backup */
async function restoreDeleted(backup) {
  /** @type {RestoreResult} */
  const { added, undo_id: undoId } = await upload(`${BACKUP_PATH}?restore_deleted=true`, backup);
  byId("restore-deleted").hidden = true;
  if (undoId) offerAction("undo-restore", () => undoRestore(undoId));
  return t("backupBroughtBack", number(added));
}

/** @param {File} file */
async function restoreBackup(file) {
  // A copy, because the file may be moved or replaced before `restoreDeleted` reads it.
  const backup = new Blob([await file.arrayBuffer()]);
  await sendMeanings();
  /** @type {RestoreResult} */
  const result = await upload(BACKUP_PATH, backup);
  const { deleted_since: deletedCount, undo_id: undoId } = result;
  hideRestoreActions();
  if (undoId) offerAction("undo-restore", () => undoRestore(undoId));
  if (deletedCount) offerAction("restore-deleted", () => restoreDeleted(backup));
  const deletedNote = deletedCount ? ` ${t("backupDeletedSince", number(deletedCount))}` : "";
  return `${t("backupRestored")} ${formatMergeCounts(result)}${deletedNote}`;
}

async function saveBackup() {
  await sendMeanings();
  await download(BACKUP_PATH, "lisible-backup.json");
}

export function startBackup() {
  byId("back-up").onclick = () => report(NOTE_ID, saveBackup);
  pickFileWith("restore", "restore-file", (file) => report(NOTE_ID, () => restoreBackup(file)));
  // The restore's undo log stays in the back end that was left.
  onSettingsChange(["runsIn"], () => {
    hideRestoreActions();
    showText(NOTE_ID, "");
  });
}
