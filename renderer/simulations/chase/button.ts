import { contains, type Box, type Point } from '../../domain/geometry'

export interface Button extends Box {
  readonly label: string
  /** Pressing the button is the same as pressing this key. */
  readonly key: string
}

export const BUTTONS: readonly Button[] = [
  { label: 'HOME', key: 'h' },
  { label: 'RESET', key: 'r' },
  { label: 'DAY', key: 'd' },
  { label: 'NITE', key: 'n' },
].map((button, index) => ({ ...button, x: 54 + index * 90, y: 573, width: 82, height: 34 }))

export function buttonAt(point: Point): Button | undefined {
  return BUTTONS.find((button) => contains(button, point))
}
