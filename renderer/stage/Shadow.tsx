import type { ReactNode } from 'react'
import { Ellipse } from './konva'

/** The shadow on the ground under a character. */
export function Shadow({ x, y, width }: { x: number; y: number; width: number }): ReactNode {
  return <Ellipse x={x} y={y} radiusX={width / 2} radiusY={width / 10} fill="#3b2a4a30" />
}
