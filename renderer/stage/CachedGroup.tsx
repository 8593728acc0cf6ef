import type Konva from 'konva'
import { use, useLayoutEffect, useRef, type ReactNode } from 'react'
import type { Size } from '../domain/geometry'
import { Group } from './konva'
import { PixelDensity } from './SharpLayer'

interface CachedGroupProps extends Size {
  x?: number
  y?: number
  children: ReactNode
}

/** Draws this area of its children into a bitmap, once per render. Use it in a memoised component. */
export function CachedGroup({
  x = 0,
  y = 0,
  width,
  height,
  children,
}: CachedGroupProps): ReactNode {
  const group = useRef<Konva.Group>(null)
  const pixelRatio = use(PixelDensity)
  useLayoutEffect(() => {
    group.current
      ?.clearCache()
      .cache({ x, y, width, height, pixelRatio, hitCanvasPixelRatio: 0.01 })
  })
  return <Group ref={group}>{children}</Group>
}
