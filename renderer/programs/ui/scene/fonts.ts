import type { Box } from '../../../domain/geometry'
import type { SceneShape } from '../../core/messages'

const PIXELS_PER_POINT = 4 / 3
const FAMILIES: Readonly<Record<string, string>> = {
  helvetica: 'Helvetica, Arial, sans-serif',
  arial: 'Arial, Helvetica, sans-serif',
  courier: '"Courier New", Courier, monospace',
  'times roman': '"Times New Roman", Times, serif',
}

interface Font {
  readonly fontFamily: string
  readonly fontSize: number
  readonly fontStyle: string
}

export function fontOf({ face = 'helvetica', size = 12, style = 'normal' }: SceneShape): Font {
  return { fontFamily: FAMILIES[face] ?? face, fontSize: size * PIXELS_PER_POINT, fontStyle: style }
}

/** A column of a text field is as wide as a digit. */
export function entryBox(shape: SceneShape): Box {
  const [x = 0, y = 0] = shape.points
  const { fontSize } = fontOf(shape)
  const [width, height] = [(shape.columns ?? 1) * fontSize * 0.56 + 6, fontSize * 1.15 + 6]
  return { x: x - width / 2, y: y - height / 2, width, height }
}
