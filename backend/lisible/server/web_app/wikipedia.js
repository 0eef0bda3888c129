/** @import { Level } from "./shared.js" */
import { draw } from "./drawing.js";
import { runJob } from "./jobs.js";
import { badge, box, card, decimal, note, outsideLink } from "./parts.js";
import { ask } from "./server.js";
import { byId, element, interfaceLanguage, languageLabel, levelTag, t } from "./shared.js";
import { sortableTable } from "./sortable.js";

/** @typedef {{score: number, fk_score_proxy: number, level: Level | null}} Figures */
/**
 * @typedef {Figures & {title: string, lang: string, revision_id: number, url: string, measured: boolean,
 *   sections: (Figures & {heading: string})[], hardest: (Figures & {text: string})[]}} Article
 */
/** @typedef {{section: string, before: string[], after: string[], grade_effect: number}} Change */

const TWO_PLACES = { minimumFractionDigits: 2, maximumFractionDigits: 2 };

/** @param {Article} article */
function drawVerdict({ title, url, revision_id, score, fk_score_proxy, level, measured }) {
  const about = box(
    "stack",
    element("h2", {}, outsideLink(url, title), " ", level ? levelTag(level) : ""),
    note(t("appRevisionFacts", revision_id, decimal(score, TWO_PLACES))),
    element("small", {}, t(measured ? "appGradeHelp" : "appRoughGrade")),
  );
  return element(
    "section",
    { className: "card verdict" },
    badge(decimal(fk_score_proxy), t("appGrade")),
    about,
  );
}

/** @param {Article} article */
function drawArticle(article) {
  /** @type {import("./sortable.js").Column<Article["sections"][0]>[]} */
  const columns = [
    { name: t("appSection"), value: (section) => section.heading || t("appLead") },
    {
      name: t("appGrade"),
      value: (section) => section.score,
      draw: (section) => decimal(section.fk_score_proxy),
    },
    {
      name: t("appScoreColumn"),
      value: (section) => section.score,
      draw: ({ score }) => decimal(score, TWO_PLACES),
    },
  ];
  if (article.level) {
    columns.push({
      name: t("appLevel"),
      value: ({ level }) => level,
      draw: ({ level }) => (level ? levelTag(level) : ""),
    });
  }
  const hardest = article.hardest.map(({ text, fk_score_proxy }) =>
    element("li", { lang: article.lang, dir: "auto" }, element("b", {}, decimal(fk_score_proxy)), text),
  );
  return [
    drawVerdict(article),
    box(
      "pair",
      card("sections", sortableTable(columns, article.sections)),
      card("hardestSentences", element("ul", { className: "list" }, ...hardest)),
    ),
  ];
}

/** @param {{before: Article, after: Article, easier: "before" | "after" | null, grade_difference: number, changes: Change[]}} comparison */
function drawComparison({ easier, grade_difference, changes, ...revisions }) {
  const gap = decimal(Math.abs(grade_difference), TWO_PLACES);
  const verdict = easier
    ? t("appEasierRevision", revisions[easier].revision_id, gap)
    : t("appSameDifficulty");
  const items = changes.map(({ section, before, after, grade_effect }) => {
    const effect = decimal(grade_effect, { ...TWO_PLACES, signDisplay: "exceptZero" });
    const texts = [
      ...before.map((text) => element("del", { dir: "auto" }, text)),
      ...after.map((text) => element("ins", { dir: "auto" }, text)),
    ];
    return element(
      "li",
      {},
      element("b", {}, effect),
      box("stack", element("small", {}, section || t("appLead")), ...texts),
    );
  });
  return [
    element("h2", {}, verdict),
    box("pair", drawVerdict(revisions.before), drawVerdict(revisions.after)),
    ...(items.length
      ? [card("changes", note(t("appChangesHelp")), element("ul", { className: "list" }, ...items))]
      : []),
  ];
}

export function startWikipedia() {
  const [page, other] = ["wikipedia-page", "wikipedia-other"].map((id) => byId(id, HTMLInputElement));
  const language = byId("wikipedia-lang", HTMLSelectElement);
  runJob("wikipedia", async () => {
    /** @type {{languages: {code: string, name: string}[]}} */
    const { languages } = await ask("/v1/readability/languages");
    draw("wikipedia-lang", () =>
      languages
        .map(({ code, name }) => new Option(code === "simple" ? name : languageLabel(code), code))
        .sort((a, b) => a.text.localeCompare(b.text)),
    );
    language.value = interfaceLanguage();
  });
  byId("wikipedia-form").onsubmit = (event) => {
    event.preventDefault();
    const lang = language.value;
    const after = other.value.trim() || null;
    const compares = after || event.submitter?.id === "wikipedia-compare";
    draw("wikipedia-result");
    runJob("wikipedia", async ({ signal }) => {
      const reply = await (compares
        ? ask("/v1/wikipedia/compare", { json: { before: page.value, after, lang }, signal })
        : ask("/v1/wikipedia/article", { json: { page: page.value, lang }, signal }));
      draw("wikipedia-result", () => (compares ? drawComparison : drawArticle)(reply));
    });
  };
}
