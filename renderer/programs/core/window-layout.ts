// A program's windows stand side by side in one scene.
import type { Size } from '../../domain/geometry'
import type { SceneWindow } from './scene'

const GAP = 12

export interface PositionedWindow extends SceneWindow {
  readonly left: number
}

export function positioned(windows: readonly SceneWindow[]): PositionedWindow[] {
  return windows.map((window, index) => ({
    ...window,
    left: windows.slice(0, index).reduce((sum, { width }) => sum + width + GAP, 0),
  }))
}

export function sizeOf(windows: readonly SceneWindow[]): Size {
  const last = positioned(windows).at(-1)
  return {
    width: last ? last.left + last.width : 0,
    height: Math.max(0, ...windows.map(({ height }) => height)),
  }
}
