/** @import { Level } from "./shared.js" */
import { draw, redraw } from "./drawing.js";
import { runJob } from "./jobs.js";
import { box, button, clock, levelBadge, note, outsideLink } from "./parts.js";
import { rateText } from "./rate-form.js";
import { askSlowly } from "./server.js";
import { byId, element, languageLabel, LANGUAGES, levelOption, LEVELS, t } from "./shared.js";

/**
 * @param {{url: string, title: string, description: string, channel: string, duration_s: number | null,
 *   level: Level, words_per_minute: number | null}} video
 */
function drawVideo({ url, title, description, channel, duration_s, level, words_per_minute }) {
  const rate = words_per_minute && t("appWordsAMinute", words_per_minute);
  const facts = [channel, duration_s && clock(duration_s * 1000), rate].filter(Boolean);
  const about = box(
    "stack",
    element("h3", {}, outsideLink(url, title)),
    note(facts.join(" · ")),
    element("p", { className: "excerpt" }, description),
    box(
      "",
      button(t("appFullReport"), () => rateText(url)),
    ),
  );
  return element("article", { className: "card verdict" }, levelBadge(level), about);
}

export function startVideos() {
  const [lang, level] = ["videos-lang", "videos-level"].map((id) => byId(id, HTMLSelectElement));
  draw("videos-lang", () => LANGUAGES.map((code) => new Option(languageLabel(code), code)));
  draw("videos-level", () => LEVELS.map(levelOption));
  level.value = "B1";
  byId("videos-form").onsubmit = (event) => {
    event.preventDefault();
    const json = {
      lang: lang.value,
      level: level.value,
      topic: byId("videos-topic", HTMLInputElement).value,
    };
    /** @type {Parameters<typeof drawVideo>[0][]} */
    const found = [];
    draw("videos-result", () => found.map(drawVideo));
    runJob("videos", async ({ signal, onProgress }) => {
      for await (const video of askSlowly("/v1/videos", { json, signal }, onProgress)) {
        found.push(video);
        redraw("videos-result");
      }
    });
  };
}
