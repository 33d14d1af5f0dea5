// Draws text that the site has no glyphs for in the browser's own fonts, for src/platform/browser/fonts.rs.

/**
 * @param {string} text
 * @param {boolean} isBold
 * @returns {[number, number[][]] | null} the width and each run of ink, or null if the browser has no font for the text either
 */
function traceText(text, isBold) {
  const [EM, ROWS_ABOVE, ROWS, WIDEST] = [96, 120, 168, 4096];
  const pen = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  const font = `${isBold ? "bold" : ""} ${EM}px sans-serif`;
  const trace = (text) => {
    pen.font = font;
    const advance = pen.measureText(text).width;
    const width = Math.min(Math.ceil(advance) + EM / 4, WIDEST);
    Object.assign(pen.canvas, { width, height: ROWS });
    pen.font = font;
    pen.fillText(text, 0, ROWS_ABOVE);
    const [{ data }, runs] = [pen.getImageData(0, 0, width, ROWS), []];
    for (let row = 0; row < ROWS; row++) {
      for (let column = 0, start = 0; column <= width; column++) {
        if (column < width && data[4 * (row * width + column) + 3] > 127) continue;
        if (column > start) runs.push([row, start, column]);
        start = column + 1;
      }
    }
    return [advance, runs];
  };
  // No font has this character, so it shows what a missing one looks like.
  return String(trace([...text][0] ?? "")) === String(trace("\u{10FFFD}")) ? null : trace(text);
}

