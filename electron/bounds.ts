import type { Rectangle } from 'electron'
import { clamp } from '../renderer/domain/geometry'

/** The same rectangle, moved and shrunk as little as it takes to lie inside `area`. */
export function clampToArea(area: Rectangle, bounds: Rectangle): Rectangle {
  const width = Math.min(bounds.width, area.width)
  const height = Math.min(bounds.height, area.height)
  return {
    x: clamp(bounds.x, area.x, area.x + area.width - width),
    y: clamp(bounds.y, area.y, area.y + area.height - height),
    width,
    height,
  }
}

/** At 125% or 150% scaling, a window reports up to this much more than it was given. */
const ROUNDING = 4

/** The bounds as they were given, where what is reported differs only by rounding. */
export function unrounded(reported: Rectangle, given: Rectangle | undefined): Rectangle {
  const side = (name: keyof Rectangle): number =>
    given && Math.abs(reported[name] - given[name]) <= ROUNDING ? given[name] : reported[name]
  return { x: side('x'), y: side('y'), width: side('width'), height: side('height') }
}

/** A window before and after it last grew for a panel. */
export interface Growth {
  readonly base: Rectangle
  readonly grown: Rectangle
}

const MIN_SIZE = { width: 320, height: 150 }

/** The bounds without the panels. What the user has moved or resized since carries over. */
export function boundsWithoutPanels(now: Rectangle, growth: Growth | undefined): Rectangle {
  if (!growth) return now
  const { base, grown } = growth
  const { x, y, width, height } = unrounded(now, grown)
  const isMoved = x !== grown.x || y !== grown.y
  return {
    ...(isMoved ? { x, y } : { x: base.x, y: base.y }),
    width: Math.max(base.width + width - grown.width, MIN_SIZE.width),
    height: Math.max(base.height + height - grown.height, MIN_SIZE.height),
  }
}
