import type { ReactNode } from 'react'
import sceneryUrl from '../../../../assets/scenery/sheep.svg'
import type { Point } from '../../../domain/geometry'
import type { Addon } from '../../../stage/addon'
import { explainAddon } from '../../../stage/explain'
import { Circle, Ellipse, Group } from '../../../stage/konva'
import { INK, Label } from '../../../stage/lettering'
import { Sprite } from '../../../stage/pictures/Sprite'
import { Backdrop, loadImage } from '../../../stage/Scenery'
import { Shadow } from '../../../stage/Shadow'
import type { ViewProps } from '../../../stage/view'
import { CHIP, frameOf, SCENE } from '../chip'
import type { SheepWorld } from '../model'
import type { SheepParams } from '../params'
import { INVITATION } from '../words'
import { sheep } from '..'
import { Explain, EXPLAIN_HEIGHT } from './Explain'

const scenery = await loadImage(sceneryUrl)
const PINK = '#FFC0CB'

export default function SheepView({
  world,
  params,
  children,
}: ViewProps<SheepParams, SheepWorld>): ReactNode {
  const { chip, destination, phase } = world
  const x = chip.x + CHIP.width / 2
  const lettering = { y: SCENE.height / 2, colour: PINK, outline: INK }
  return (
    <>
      <Backdrop image={scenery} />
      {destination && <Daisy {...destination} />}
      <Shadow x={x} y={chip.y + CHIP.height / 2 - 4} width={46} />
      <Sprite
        slot="sheep"
        x={x}
        y={chip.y}
        box={CHIP}
        at={(frames) => frameOf(chip, params.speed, frames)}
      />
      {children}
      {phase === 'waiting' && (
        <Label text={INVITATION} x={SCENE.width / 2} size={33} {...lettering} />
      )}
      {phase === 'arrived' && (
        <Label
          text={`${sheep.announce(world, params)}. Click again!`}
          x={SCENE.width * (x < SCENE.width / 2 ? 0.75 : 0.25)}
          size={26}
          {...lettering}
        />
      )}
    </>
  )
}

/** The destination: something worth running for. */
function Daisy({ x, y }: Point): ReactNode {
  return (
    <Group x={x} y={y}>
      {[0, 60, 120, 180, 240, 300].map((rotation) => (
        <Ellipse
          key={rotation}
          rotation={rotation}
          offsetY={8}
          radiusX={4.5}
          radiusY={6}
          fill="white"
          stroke={INK}
          strokeWidth={1.5}
        />
      ))}
      <Circle radius={5} fill="#ffd632" stroke={INK} strokeWidth={1.5} />
    </Group>
  )
}

export const addons: Addon[] = [explainAddon(Explain, { sceneBelow: EXPLAIN_HEIGHT })]
