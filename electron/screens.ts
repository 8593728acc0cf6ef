import { screen, type Rectangle } from 'electron'
import { inside } from './bounds'

/** The same rectangle, on the screen of `near`. */
export function onScreen(bounds: Rectangle, near = bounds): Rectangle {
  return inside(screen.getDisplayMatching(near).workArea, bounds)
}
