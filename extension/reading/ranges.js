/** Blocks of text, and the way back from offsets in them to places on the page. */

/**
 * @typedef {object} Piece A stretch of a block's text that is letter for letter in one text node.
 * @property {Text} node
 * @property {number} offset Where it starts in the node.
 * @property {number} start Where it starts in the block.
 * @property {number} end
 * @property {number} run Pieces of one run have nothing between them that must stay unpainted.
 * @property {boolean} [isDelicate] Whether an opaque tint here would hide something.
 */

/**
 * @typedef {object} Block A paragraph, heading, cell or line, with its white space collapsed.
 * @property {string} text
 * @property {Piece[]} pieces Never empty.
 */

/** @typedef {{start: number, end: number}} Span UTF-16 offsets into a block's text. */

/**
 * Static ranges cost the page nothing when it changes. There is one for each unbroken run.
 * @param {Block} block
 * @param {Span} span
 * @returns {StaticRange[]}
 */
export function rangesOf({ pieces }, { start, end }) {
  /** @type {Map<number, StaticRangeInit>} */
  const runs = new Map();
  for (const piece of pieces) {
    if (piece.start >= end) break;
    if (piece.end <= start) continue;
    const shift = piece.offset - piece.start;
    runs.set(piece.run, {
      startContainer: piece.node,
      startOffset: Math.max(start, piece.start) + shift,
      ...runs.get(piece.run),
      endContainer: piece.node,
      endOffset: Math.min(end, piece.end) + shift,
    });
  }
  return [...runs.values()].map((bounds) => new StaticRange(bounds));
}

/** The page pays for every live range at each change, so all measuring shares this one. */
const ruler = new Range();

/**
 * The boxes of a span's lines, in the viewport.
 * @param {Block} block
 * @param {Span} [span] The whole block if left out.
 * @returns {DOMRect[]}
 */
export function boxesOf(block, span = { start: 0, end: block.text.length }) {
  const boxes = rangesOf(block, span).flatMap(({ startContainer, startOffset, endContainer, endOffset }) => {
    // The page may have shortened the text since it was read.
    ruler.setStart(startContainer, Math.min(startOffset, startContainer.nodeValue?.length ?? 0));
    ruler.setEnd(endContainer, Math.min(endOffset, endContainer.nodeValue?.length ?? 0));
    return [...ruler.getClientRects()];
  });
  ruler.setStart(document, 0);
  ruler.collapse(true);
  return boxes;
}

/**
 * Whether two readings of a block found the same text in the same places.
 * @param {Block} first
 * @param {Block} second
 */
export function isSameBlock(first, second) {
  return (
    first.text === second.text &&
    first.pieces.length === second.pieces.length &&
    first.pieces.every(({ node, offset, run, isDelicate }, index) => {
      const other = second.pieces[index];
      return (
        other?.node === node &&
        other.offset === offset &&
        other.run === run &&
        other.isDelicate === isDelicate
      );
    })
  );
}

/**
 * @template {Span} Placed
 * @param {Placed} placed
 * @param {number} offset
 * @returns {Placed}
 */
export function shifted(placed, offset) {
  return { ...placed, start: placed.start + offset, end: placed.end + offset };
}
