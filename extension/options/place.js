/** Where Lisible runs, and the backup that carries the learner's data from one place to the other. */

/** @import { Place, Settings } from "../shared/settings.js" */
import { fetchServer } from "../background/server.js";
import { HAS_ENGINE } from "../shared/browser.js";
import { t } from "../shared/i18n.js";
import { isOffline } from "../shared/server.js";
import { announceLearnerChange, onSettingsChange, readSettings, saveSettings } from "../shared/settings.js";
import { byId, report, showText } from "../ui/page.js";
import { commandBox } from "../ui/server-notice.js";
import { BACKUP_PATH, formatMergeCounts } from "./backup.js";
import { sendMeanings } from "./meanings.js";

const menu = byId("runs-in", HTMLSelectElement);
const dialog = byId("move", HTMLDialogElement);

/** @param {Settings} settings */
function show({ runsIn }) {
  const inBrowser = runsIn === "browser";
  menu.value = runsIn;
  showText(
    "runs-in-help",
    t(inBrowser ? "placeBrowserHelp" : HAS_ENGINE ? "placeServerHelp" : "placeServerOnly"),
  );
  showText("backup-help", t(inBrowser ? "backupInBrowser" : "backupOnServer"));
  byId("get-server").hidden = !inBrowser;
}

/** @param {Place} from */
function readBackup(from) {
  return fetchServer({ path: BACKUP_PATH, runsIn: from }, (response) => response.text());
}

/**
 * @param {string} backup
 * @param {Place} to
 */
function addBackup(backup, to) {
  // An undo log would keep the text of the records that the merge deletes.
  const path = `${BACKUP_PATH}?undoable=false`;
  return fetchServer({ path, file: new Blob([backup]), runsIn: to }, (response) => response.json());
}

/**
 * Switches only once the copy is stored. The old place keeps what it had.
 * @param {Place} from
 * @param {Place} to
 */
async function copyAndSwitch(from, to) {
  await sendMeanings();
  const backup = await readBackup(from);
  const counts = await addBackup(backup, to);
  await saveSettings({ runsIn: to });
  // Another window may have written in the meantime.
  const latest = await readBackup(from);
  if (latest !== backup) await addBackup(latest, to);
  return `${t("placeCopied")} ${formatMergeCounts(counts)}`;
}

/** @param {() => Promise<string | void>} move */
function finishWith(move) {
  return report("move-note", async () => {
    byId("move-actions").inert = true;
    showText("move-note", t("placeWorking"));
    try {
      showText("place-note", (await move()) ?? "");
    } catch (error) {
      throw isOffline(error) ? new Error(t("placeCopyFailed", error.message)) : error;
    } finally {
      byId("move-actions").inert = false;
      await announceLearnerChange();
    }
    dialog.close();
  });
}

async function offerMove() {
  const to = /** @type {Place} */ (menu.value);
  const { runsIn: from } = await readSettings();
  if (to === from) return;
  showText("move-title", t(to === "browser" ? "placeMoveToBrowser" : "placeMoveToServer"));
  showText("move-note", "");
  byId("move-copy").onclick = () => finishWith(() => copyAndSwitch(from, to));
  byId("move-only").onclick = () => finishWith(() => saveSettings({ runsIn: to }));
  dialog.showModal();
}

export async function startPlace() {
  const { version } = chrome.runtime.getManifest();
  byId("get-server").append(
    commandBox(`uv tool install --python 3.14 lisible-${version}-py3-none-any.whl`),
    commandBox("lisible start"),
  );
  menu.options[0].disabled = !HAS_ENGINE;
  menu.onchange = offerMove;
  dialog.onclose = async () => show(await readSettings());
  onSettingsChange(["runsIn"], show);
  show(await readSettings());
  if (location.hash === "#needs-server") {
    showText("place-note", t("placeNeedsServer"));
    byId("get-server", HTMLDetailsElement).open = true;
    byId("server").after(byId("place"));
  }
}
