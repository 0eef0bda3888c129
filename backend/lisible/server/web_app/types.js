// The server's replies, as far as the web app reads them. report/types.py describes each field.

/** @import { Lang, Level, Summary } from "./shared.js" */

/** @typedef {[number, number]} Span In code points. */
/** @typedef {{start: number, end: number, lemma: string, level: Level, unknown: boolean, offensive: boolean}} Word */
/** @typedef {Word & {words: Span[], meaning: string, literal: boolean}} Expression */
/** @typedef {{id: string, level: Level, words: Span[]}} Grammar */
/**
 * @typedef {{text: string, level: Level | null, score: number | null, lang: Lang | null, corrected: boolean,
 *   paragraph: number, heading: boolean, start_ms: number | null, end_ms: number | null, words: Word[],
 *   hardest: {lemma: string, level: Level, plain: string[]}[], grammar: Grammar[], expressions: Expression[]}} Sentence
 */
/**
 * @typedef {{lemma: string, level: Level, count: number, sentence: number, meaning: string | null,
 *   plain: string[], pos: string | null}} WordEntry
 */
/**
 * @typedef {{id: string, level: Level, name: Record<string, string>, explanation: Record<string, string>,
 *   count: number, sentences: number[], examples: number[]}} Structure
 */
/** @typedef {{title: string, start: number, end: number, summary: Summary | null}} Chapter */
/** @typedef {{level: Level, sentence_share: number, word_share: number, glossary: WordEntry[]}} ForClass */
/**
 * @typedef {{confidence: string, low: Level, high: Level, words_per_minute: number | null, duration_ms: number,
 *   timeline: {start_ms: number, level: Level | null, score: number | null}[], skipped_cues: number}} Film
 */
/** @typedef {{columns: string[], header_row: number | null, sheet: string | null, sheets: string[]}} TableOutline */
/** @typedef {TableOutline & {rows: string[][], column: number}} Table */
/** @typedef {{code: string, message: string, count: number, total: number, pages: number[], lang: string | null}} Unread */
/**
 * @typedef {{name: string, title: string | null, unit: string, lang: Lang, summary: Summary, word_count: number,
 *   word_shares: Record<Level, number>, fit: {level: Level, verdict: string | null, known_share: number} | null,
 *   hardest_sentences: number[], hardest_words: WordEntry[], words_to_learn: WordEntry[], cloud: WordEntry[],
 *   expressions: WordEntry[], grammar: Structure[], strong_language: boolean,
 *   for_class: ForClass | null, chapters: Chapter[], film: Film | null, table: Table | null,
 *   unread: Unread[], sentences: Sentence[]}} Report
 */
/**
 * @typedef {{name: string, lang: Lang, level: Level, score: number, word_count: number,
 *   words_per_minute: number | null, fit: string | null}} Entry
 */
/**
 * @typedef {{files: Entry[], failures: {name: string, code: string, message: string}[],
 *   unread: Record<string, Unread[]>, skipped: string[]}} Ranking
 */
/**
 * @typedef {{kind: string, heading: string, instruction: string, rows: [string, string][], new_page: boolean,
 *   paragraphs: {style: string, runs: {text: string, bold: boolean}[]}[]}} Section
 */
/**
 * @typedef {{start_ms: number, end_ms: number, opening: string, lines: number, glossed: number,
 *   strong_language: boolean}} Scene
 */
/**
 * @typedef {{id: string, exercise: string, text: string, answer: string, removed: boolean,
 *   can_swap: boolean}} ExerciseItem
 */
/** @typedef {{id: string, text: string, lemma: string, sentence: string, masked: boolean}} OffensiveWord */
/**
 * @typedef {{title: string, lang: Lang, instructions: Lang, sections: Section[], scenes: Scene[],
 *   chosen_scenes: [number, number][], glossary: {lemma: string, meaning: string}[], masked: number,
 *   suggestions: string[], items: ExerciseItem[], offensive_words: OffensiveWord[],
 *   left_out: string[], above: WordEntry[], grammar: Structure[]}} Handout
 */

export {};
