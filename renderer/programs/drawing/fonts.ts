import type { SceneShape } from '../core/scene'
import { fontPixelsOf } from '../core/text-layout'

const HELVETICA = 'Helvetica, Arial, sans-serif'
const COURIER = '"Courier New", Courier, monospace'
const TIMES = '"Times New Roman", Times, serif'
const FAMILIES: ReadonlyMap<string, string> = new Map([
  ['helvetica', HELVETICA],
  ['sans-serif', HELVETICA],
  ['courier', COURIER],
  ['monospace', COURIER],
  ['times roman', TIMES],
  ['serif', TIMES],
])

export function fontFamilyOf({ face = 'helvetica' }: SceneShape): string {
  return FAMILIES.get(face.toLowerCase()) ?? `"${face.replace(/["\\\n]/g, '')}", ${HELVETICA}`
}

/** As CSS and a canvas take it. */
export function fontOf(shape: SceneShape): string {
  return `${shape.style ?? 'normal'} ${fontPixelsOf(shape)}px ${fontFamilyOf(shape)}`
}
