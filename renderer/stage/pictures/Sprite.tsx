import type Konva from 'konva'
import { use, useLayoutEffect, type ReactNode } from 'react'
import { scaleToFit, type Size } from '../../domain/geometry'
import type { Moment } from '../../domain/pictures/timeline'
import { useStore } from '../../ui/store'
import { Shape } from '../konva'
import { Density } from '../SharpLayer'
import { facesBackward } from './cast'
import { lookOf, wardrobe } from './choices'
import { costumeOf } from './Costume'
import { bitmapAt } from './frames'

interface SpriteProps {
  slot: string
  /** The centre of the box. */
  x: number
  y: number
  /** The picture is fitted into this, in proportion, and stands on its lower edge. */
  box: Size
  at: Moment
  /** Turned round, to face the way it is going. */
  turned?: boolean
  /** It is a close-up, beside the character itself. */
  isEnlarged?: boolean
}

/** A character, in whichever picture the user has put on its slot. */
export function Sprite({
  slot,
  x,
  y,
  box,
  at,
  turned = false,
  isEnlarged,
}: SpriteProps): ReactNode {
  const costume = costumeOf(slot, isEnlarged)
  const worn = useStore(costume.worn)
  const stored = useStore(wardrobe)
  const density = use(Density)
  const width = Math.max(1, Math.round(box.width * density))
  const height = Math.max(1, Math.round(box.height * density))

  useLayoutEffect(() => costume.fit({ width, height }), [costume, width, height])
  useLayoutEffect(() => {
    costumeOf(slot, isEnlarged).place = { x, y, width: box.width, height: box.height }
    return () => void (costumeOf(slot, isEnlarged).place = undefined)
  }, [slot, isEnlarged, x, y, box.width, box.height])
  if (!worn) return null

  const { picture, frames } = worn
  const flipped = (turned !== lookOf(picture, stored).mirror) !== facesBackward(picture, slot)

  // On whole device pixels, so that drawing is a plain copy and nothing blurs.
  function draw(context: Konva.Context): void {
    const bitmap = bitmapAt(frames, at)
    if (!bitmap) return
    const scale = scaleToFit(bitmap, { width, height })
    const [across, down] = [bitmap.width * scale, bitmap.height * scale]
    const left = Math.round(x * density - across / 2)
    const top = Math.round(y * density + height / 2 - down)
    context.scale((flipped ? -1 : 1) / density, 1 / density)
    context.drawImage(bitmap, flipped ? -left - across : left, top, across, down)
  }

  return <Shape sceneFunc={draw} />
}
