import { screen, type Rectangle } from 'electron'
import { clampToArea } from './bounds'

/** The same rectangle, on the screen of `near`. */
export function onScreen(bounds: Rectangle, near = bounds): Rectangle {
  return clampToArea(screen.getDisplayMatching(near).workArea, bounds)
}
