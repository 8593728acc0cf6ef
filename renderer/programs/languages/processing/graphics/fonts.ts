// Text is measured from tables, because a browser's own measure would differ between machines.
import type { SceneShape } from '../../../core/messages'
import { libraryType } from '../java/types'
import { JavaObject } from '../java/values'

/** The widths of the characters from the space to the tilde, in thousandths of the size. */
// prettier-ignore
const DEFAULT_WIDTHS = [
  200, 289, 425, 497, 497, 824, 609, 249, 303, 303, 418, 497, 249, 311, 249, 350, 497, 497, 497,
  497, 497, 497, 497, 497, 497, 497, 249, 249, 497, 497, 497, 425, 847, 544, 588, 571, 615, 527,
  494, 617, 652, 263, 480, 579, 486, 727, 647, 664, 566, 664, 569, 534, 536, 645, 515, 786, 513,
  476, 539, 303, 350, 303, 497, 500, 542, 504, 553, 456, 555, 496, 292, 504, 544, 246, 247, 495,
  255, 829, 547, 542, 555, 555, 347, 419, 338, 544, 467, 718, 446, 467, 425, 303, 241, 303, 497,
]
// prettier-ignore
const HELVETICA_WIDTHS = [
  278, 278, 355, 556, 556, 889, 667, 222, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
  556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667,
  611, 778, 722, 278, 500, 667, 556, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
  667, 611, 278, 278, 278, 469, 556, 222, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500,
  222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584,
]
const MONOSPACE_WIDTH = 600
/** From here on, most characters are as wide as they are high. */
const FIRST_WIDE_CHARACTER = 0x2e80

/** Processing's `PFont`. Without a name it is Processing's own font. */
export class SketchFont extends JavaObject {
  readonly type = libraryType('PFont')
  readonly face: string
  readonly style: SceneShape['style']

  constructor(
    readonly points: number,
    readonly name = '',
  ) {
    super()
    const isSerif = /times|georgia|garamond|palatino|(?<!sans.?)serif/i.test(name)
    this.face = /mono|courier|consol|code/i.test(name)
      ? 'monospace'
      : isSerif
        ? 'serif'
        : 'sans-serif'
    const [isBold, isItalic] = [/bold|black/i.test(name), /italic|oblique/i.test(name)]
    this.style = isBold ? (isItalic ? 'bold italic' : 'bold') : isItalic ? 'italic' : undefined
  }

  /** Of a “d” above the baseline, and a “p” below it, as shares of the size. */
  get heights(): { ascent: number; descent: number } {
    return { ascent: 0.75, descent: this.name ? 0.21 : 0.25 }
  }

  /** Of one line, as a share of the size. */
  widthOf(line: string): number {
    const widths = this.name ? HELVETICA_WIDTHS : DEFAULT_WIDTHS
    let width = 0
    for (let at = 0; at < line.length; at++) {
      const code = line.charCodeAt(at)
      if (code >= FIRST_WIDE_CHARACTER) width += 1000
      else if (code >= 32)
        width += this.face === 'monospace' ? MONOSPACE_WIDTH : (widths[code - 32] ?? 550)
    }
    return width / 1000
  }

  toString(): string {
    return this.name || 'ProcessingSans'
  }
}

export const DEFAULT_FONT = new SketchFont(12)
