/**
 * What Electron prints on Windows, without the empty line that it always begins with.
 * @param {AsyncIterable<string>} pieces
 */
export async function* withoutBlankLine(pieces) {
  /** @type {string | undefined} */
  let start = ''
  for await (const piece of pieces) {
    if (start === undefined) yield piece
    else if ((start += piece) !== '\r') {
      yield start.replace(/^\r\n/, '')
      start = undefined
    }
  }
}
