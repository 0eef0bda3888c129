import { showCorrections } from "./corrections.js";
import { redrawEverything } from "./drawing.js";
import { showAdapt, startAdapt } from "./lesson/adapt.js";
import { showHandout, startHandout } from "./lesson/handout.js";
import { showLessons } from "./lesson/lesson-list.js";
import { restoreLesson } from "./lesson/lesson.js";
import { loadMessages, switchLanguage } from "./messages.js";
import { showEverything } from "./paging.js";
import { rateText, startRating } from "./rate-form.js";
import { refreshIfStale } from "./rate.js";
import { byId, LANGUAGES, preparePage, t } from "./shared.js";
import { startVideos } from "./videos.js";
import { startWikipedia } from "./wikipedia.js";

function showView() {
  const links = [...document.querySelectorAll("nav a")];
  const current = links.find((link) => link.getAttribute("href") === location.hash) ?? links[0];
  for (const link of links) link.ariaCurrent = link === current ? "page" : null;
  for (const view of document.querySelectorAll("[data-view]")) {
    view.toggleAttribute("hidden", `#${view.getAttribute("data-view")}` !== current.getAttribute("href"));
  }
  if (location.hash === "#corrections") showCorrections();
  if (location.hash === "#adapt") showAdapt();
  if (location.hash === "#handout") showHandout();
  if (location.hash === "#lessons") showLessons();
  if (current === links[0]) refreshIfStale();
}

function wordPage() {
  preparePage();
  byId("text", HTMLTextAreaElement).placeholder = t("appTextLabel");
  redrawEverything();
}

const ready = loadMessages().then(async () => {
  await restoreLesson();
  wordPage();
  byId("other-language").onclick = () => {
    switchLanguage();
    wordPage();
  };
  startRating();
  startAdapt();
  startHandout();
  startVideos();
  startWikipedia();
  showView();
  addEventListener("hashchange", showView);
  addEventListener("focus", refreshIfStale);
  document.addEventListener("visibilitychange", () => document.hidden || refreshIfStale());
  addEventListener("beforeprint", showEverything);
});

// The extension hands over a page's text from inside this tab. A message from another window is ignored.
addEventListener("message", async ({ source, data }) => {
  if (source !== window || data?.type !== "lisible-text") return;
  await ready;
  if (LANGUAGES.includes(data.lang)) byId("lang", HTMLSelectElement).value = data.lang;
  rateText(String(data.text), String(data.title ?? ""));
});
