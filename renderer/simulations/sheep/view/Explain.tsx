import { Fragment, type ReactNode } from 'react'
import type { ExplainProps } from '../../../stage/explain'
import { Rect } from '../../../stage/konva'
import { INK, Label, PAPER } from '../../../stage/lettering'
import { spriteSlotOf } from '../../../stage/pictures/SpriteSlot'
import { Sprite } from '../../../stage/pictures/Sprite'
import { useStore } from '../../../ui/store'
import { frameOf, SCENE, START_X, strideAt, stridesOf } from '../chip'
import type { SheepWorld } from '../model'
import type { SheepParams } from '../params'

export const EXPLAIN_HEIGHT = 400
const SHOWN = 4
const BOX = { width: 192, height: 192 }
const CARD = { width: 250, height: 262, y: SCENE.height + 24 }

/** His frames, four at a time, under the strip, and the sum that picks one. */
export function Explain({ world, params }: ExplainProps<SheepParams, SheepWorld>): ReactNode {
  const count = useStore(spriteSlotOf('sheep').current)?.frames.bitmaps.length || SHOWN
  const picked = world.phase === 'waiting' ? undefined : frameOf(world.chip, params.speed, count)
  const first = Math.floor((picked ?? 0) / SHOWN) * SHOWN
  const frames = Array.from({ length: Math.min(SHOWN, count - first) }, (_, at) => first + at)
  const strides = stridesOf(world.chip, params.speed)
  const x = Number(world.chip.x.toFixed(2))
  const sum =
    picked === undefined
      ? `frame = whole strides run, mod ${count}`
      : `(${START_X} − ${x}) ÷ ${strideAt(params.speed)} → ${strides} strides.   ${strides} mod ${count} = ${picked}`
  return (
    <>
      <Rect y={SCENE.height} width={SCENE.width} height={EXPLAIN_HEIGHT} fill={PAPER} />
      {frames.map((frame, at) => {
        const centre = SCENE.width / 2 + (at - (frames.length - 1) / 2) * (CARD.width + 36)
        const isPicked = frame === picked
        return (
          <Fragment key={at}>
            <Rect
              {...CARD}
              x={centre - CARD.width / 2}
              cornerRadius={22}
              fill={isPicked ? '#ffe27a' : '#d9efc7'}
              stroke={INK}
              strokeWidth={isPicked ? 8 : 2}
            />
            <Sprite
              slot="sheep"
              x={centre}
              y={CARD.y + 106}
              box={BOX}
              at={() => frame}
              isEnlarged
            />
            <Label text={String(frame)} x={centre} y={CARD.y + 232} size={46} />
          </Fragment>
        )
      })}
      <Label text={sum} x={SCENE.width / 2} y={SCENE.height + 346} size={52} />
    </>
  )
}
