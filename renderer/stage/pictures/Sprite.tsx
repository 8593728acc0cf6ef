import type Konva from 'konva'
import { use, useLayoutEffect, type ReactNode } from 'react'
import { scaleToFit, type Size } from '../../domain/geometry'
import type { FramePosition } from '../../domain/pictures/timeline'
import { useStore } from '../../ui/store'
import { Shape } from '../konva'
import { PixelDensity } from '../SharpLayer'
import { facesBackward } from './built-in'
import { displayOptionsOf, spriteSettings } from './settings'
import { spriteSlotOf } from './SpriteSlot'
import { bitmapAt } from './frames'

interface SpriteProps {
  slot: string
  /** The centre of the box. */
  x: number
  y: number
  /** The picture is fitted into this, in proportion, and stands on its lower edge. */
  box: Size
  at: FramePosition
  /** Mirrored, to face the way it is going. */
  turned?: boolean
  /** It is an enlarged copy, shown as well as the character itself. */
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
  const spriteSlot = spriteSlotOf(slot, isEnlarged)
  const current = useStore(spriteSlot.current)
  const settings = useStore(spriteSettings)
  const density = use(PixelDensity)
  const width = Math.max(1, Math.round(box.width * density))
  const height = Math.max(1, Math.round(box.height * density))

  useLayoutEffect(() => spriteSlot.fit({ width, height }), [spriteSlot, width, height])
  useLayoutEffect(() => {
    spriteSlotOf(slot, isEnlarged).box = { x, y, width: box.width, height: box.height }
    return () => void (spriteSlotOf(slot, isEnlarged).box = undefined)
  }, [slot, isEnlarged, x, y, box.width, box.height])
  if (!current) return null

  const { picture, frames } = current
  const flipped =
    (turned !== displayOptionsOf(picture, settings).mirror) !== facesBackward(picture, slot)

  // On whole device pixels, so that drawing is a plain copy and nothing blurs.
  function draw(context: Konva.Context): void {
    const bitmap = bitmapAt(frames, at)
    if (!bitmap) return
    const scale = scaleToFit(bitmap, { width, height })
    const [drawnWidth, drawnHeight] = [bitmap.width * scale, bitmap.height * scale]
    const left = Math.round(x * density - drawnWidth / 2)
    const top = Math.round(y * density + height / 2 - drawnHeight)
    context.scale((flipped ? -1 : 1) / density, 1 / density)
    context.drawImage(bitmap, flipped ? -left - drawnWidth : left, top, drawnWidth, drawnHeight)
  }

  return <Shape sceneFunc={draw} />
}
