/** How many items two sequences share at their start, and then at their end. */
function sharedEnds(before: ArrayLike<string>, after: ArrayLike<string>): [number, number] {
  const shorter = Math.min(before.length, after.length)
  let [start, end] = [0, 0]
  while (start < shorter && before[start] === after[start]) start++
  while (end < shorter - start && before[before.length - 1 - end] === after[after.length - 1 - end])
    end++
  return [start, end]
}

/** One replacement that leaves the rest of the text alone, and with it the cursor. */
export function changeBetween(
  before: string,
  after: string,
): { from: number; to: number; insert: string } {
  const [from, end] = sharedEnds(before, after)
  return { from, to: before.length - end, insert: after.slice(from, after.length - end) }
}

/** Where a line of the saved text is in the edited one. Lines are counted from 1. */
export function lineAfterEdits(saved: string, text: string, line: number): number {
  if (saved === text) return line
  const [before, after] = [saved.split('\n'), text.split('\n')]
  const [start, end] = sharedEnds(before, after)
  if (line <= start) return line
  if (line > before.length - end) return line + after.length - before.length
  const changed = after.slice(start, after.length - end)
  const same = changed.flatMap((one, at) => (one === before[line - 1] ? start + at + 1 : []))
  const nearest = same.toSorted((a, b) => Math.abs(a - line) - Math.abs(b - line))[0]
  return nearest ?? Math.min(line, start + Math.max(1, changed.length))
}

/** The file's own way to indent: tabs, or its most common step of spaces. */
export function indentationOf(text: string): string {
  const counts = new Map([['    ', 0]])
  let above = ''
  for (const [indent = ''] of text.matchAll(/^[ \t]*(?=\S)/gm)) {
    const step = indent.startsWith(above) ? indent.slice(above.length) : ''
    if (/^(\t| {2,4})$/.test(step)) counts.set(step, (counts.get(step) ?? 0) + 1)
    above = indent
  }
  return [...counts].toSorted((a, b) => b[1] - a[1])[0]?.[0] ?? '    '
}
