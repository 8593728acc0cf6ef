import { memo, type ReactNode } from 'react'
import type { Point } from '../domain/geometry'
import { Image } from './konva'
import { CachedGroup } from './CachedGroup'

export async function loadImage(url: string): Promise<HTMLImageElement> {
  const image = document.createElement('img')
  image.src = url
  await image.decode()
  return image
}

/** Scenery that fills the scene. */
export const Backdrop = memo(function Backdrop({ image }: { image: HTMLImageElement }): ReactNode {
  return (
    <CachedGroup width={image.width} height={image.height}>
      <Image image={image} />
    </CachedGroup>
  )
})

/** A piece of scenery, by its centre. */
export function Scenery({ image, x, y }: Point & { image: HTMLImageElement }): ReactNode {
  return <Image image={image} x={x - image.width / 2} y={y - image.height / 2} />
}
