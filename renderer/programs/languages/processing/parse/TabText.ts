import type { SourceLocation } from '../../../core/messages'
import { toPlainJava, type PlainJava } from './plain-java'

export interface SketchTab {
  readonly file: string
  readonly code: string
}

/** One tab's text, as the student wrote it and as Lezer will read it. */
export class TabText {
  readonly code: string
  readonly plain: PlainJava
  readonly #lines: readonly { readonly start: number; readonly at: SourceLocation }[]

  constructor({ file, code }: SketchTab) {
    this.code = code.replace(/\r\n?/g, '\n')
    this.plain = toPlainJava(this.code)
    const starts = [0, ...[...this.code.matchAll(/\n/g)].map(({ index }) => index + 1)]
    this.#lines = starts.map((start, index) => ({ start, at: { file, line: index + 1 } }))
  }

  /** All places on one line are the same object. */
  locate(offset: number): SourceLocation {
    let [low, high] = [0, this.#lines.length - 1]
    while (low < high) {
      const middle = Math.ceil((low + high) / 2)
      if ((this.#lines[middle]?.start ?? 0) <= offset) low = middle
      else high = middle - 1
    }
    return this.#lines[low]?.at ?? { file: '', line: 0 }
  }
}
