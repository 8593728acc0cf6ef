import type { SceneShape } from '../../../core/messages'
import { fail } from '../errors'
import { EXCEPTIONS } from '../messages'
import { MODES } from './constants'
import type { Corner } from './outlines'

/** What it needs of a `Graphics`. */
interface Graphics {
  readonly curveTightness: number
  draw(shape: SceneShape, parts?: 'stroke'): void
}

/** For each kind of shape: after vertex number `n`, the vertices that make a new piece, if any. */
const PIECES: Readonly<Record<number, (n: number) => number[] | false>> = {
  [MODES.POINTS]: (n) => [n],
  [MODES.LINES]: (n) => n % 2 === 1 && [n - 1, n],
  [MODES.TRIANGLES]: (n) => n % 3 === 2 && [n - 2, n - 1, n],
  [MODES.TRIANGLE_STRIP]: (n) => n >= 2 && [n - 2, n - 1, n],
  [MODES.TRIANGLE_FAN]: (n) => n >= 2 && [0, n - 1, n],
  [MODES.QUAD]: (n) => n % 4 === 3 && [n - 3, n - 2, n - 1, n],
  [MODES.QUADS]: (n) => n % 4 === 3 && [n - 3, n - 2, n - 1, n],
  [MODES.QUAD_STRIP]: (n) => n >= 3 && n % 2 === 1 && [n - 3, n - 1, n, n - 2],
}

/** The Bézier controls of the Catmull-Rom curve from `b` to `c`, along one axis. */
export function curveControls(
  a: number,
  b: number,
  c: number,
  d: number,
  tightness: number,
): [number, number] {
  return [b + ((c - a) * (1 - tightness)) / 6, c - ((d - b) * (1 - tightness)) / 6]
}

/** What lies between `beginShape` and `endShape`. */
export class VertexShape {
  readonly #vertices: Corner[] = []
  #curve: Corner[] = []
  #verbs = ''
  readonly #points: number[] = []
  #startsContour = true

  constructor(
    readonly graphics: Graphics,
    readonly kind: number,
  ) {}

  /** A piece is drawn at once, in the colours of that moment. */
  vertex(x: number, y: number): void {
    this.#curve = []
    if (this.kind === MODES.POLYGON) return this.#add(this.#startsContour ? 'M' : 'L', x, y)
    const piece = PIECES[this.kind]?.(this.#vertices.push([x, y]) - 1)
    if (!piece) return
    const points = piece.flatMap((index) => this.#vertices[index] ?? [])
    if (piece.length > 2) this.graphics.draw({ kind: 'polygon', points })
    else this.graphics.draw({ kind: piece.length === 2 ? 'line' : 'point', points }, 'stroke')
  }

  bezier(verb: 'Q' | 'C', points: readonly number[]): void {
    if (this.#verbs === '') fail(EXCEPTIONS.noVertex)
    this.#add(verb, ...points)
  }

  curveVertex(x: number, y: number): void {
    this.#curve = [...this.#curve.slice(-3), [x, y]]
    const [a, b, c, d] = this.#curve
    if (!a || !b || !c || !d) return
    const { curveTightness } = this.graphics
    const [x1, x2] = curveControls(a[0], b[0], c[0], d[0], curveTightness)
    const [y1, y2] = curveControls(a[1], b[1], c[1], d[1], curveTightness)
    if (this.#startsContour) this.#add('M', ...b)
    this.#add('C', x1, y1, x2, y2, ...c)
  }

  /** At both ends of a hole. */
  breakContour(): void {
    if (!this.#startsContour) this.#verbs += 'Z'
    this.#startsContour = true
  }

  end(isClosed: boolean): void {
    if (isClosed) this.breakContour()
    if (this.#verbs) this.graphics.draw({ kind: 'path', verbs: this.#verbs, points: this.#points })
  }

  #add(verb: string, ...points: number[]): void {
    this.#startsContour = false
    // Java skips a corner that is not a number.
    if (!points.every(Number.isFinite)) return
    this.#verbs += this.#verbs ? verb : 'M'
    this.#points.push(...(this.#verbs === 'M' ? points.slice(-2) : points))
  }
}
