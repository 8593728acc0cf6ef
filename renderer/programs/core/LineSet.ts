import type { FrameMessage, SourceLocation } from './messages'

/** Lines in a program's files. */
export class LineSet {
  readonly #files = new Map<string, Set<number>>()

  get isEmpty(): boolean {
    return [...this.#files.values()].every((lines) => lines.size === 0)
  }

  has({ file, line }: SourceLocation): boolean {
    return this.#files.get(file)?.has(line) ?? false
  }

  add({ file, line }: SourceLocation): void {
    if (!this.#files.get(file)?.add(line)) this.setLinesOf(file, [line])
  }

  linesOf(file: string): number[] {
    return [...(this.#files.get(file) ?? [])].toSorted((one, other) => one - other)
  }

  setLinesOf(file: string, lines: Iterable<number>): void {
    this.#files.set(file, new Set(lines))
  }
}

/** Whether any of the lines that ran in a frame passes the test. */
export function ranLine(
  { lines = {} }: Pick<FrameMessage, 'lines'>,
  test: (location: SourceLocation) => boolean,
): boolean {
  return Object.entries(lines).some(([file, all]) => all.some((line) => test({ file, line })))
}
