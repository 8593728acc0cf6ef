import type { ReactNode } from 'react'
import { distance, type Point } from '../../../domain/geometry'
import { Card, Stroke, type ExplainProps } from '../../../stage/explain'
import { Circle } from '../../../stage/konva'
import { INK, Label, PAPER } from '../../../stage/lettering'
import { TRAIL_COLOURS, TrailLines } from '../../../stage/TrailLines'
import { Store, useStore } from '../../../ui/store'
import { REACH } from '../monster'
import type { ChaseParams } from '../params'
import type { ChaseWorld } from '../world'

const RUNNERS = ['Hero', 'Dog', 'Monster']
const [, DOG = INK, MONSTER = INK] = TRAIL_COLOURS

const trailed = new Store<readonly string[]>(RUNNERS)

function stepInWords(from: Point, to: Point, lag: number): string {
  const gap = distance(from, to)
  return `${gap.toFixed(0)} ÷ ${lag} = ${(gap / lag).toFixed(1)} px`
}

/** Who chases whom, by what share of the gap, and how near is caught. */
export function Explain({
  world,
  params,
  playback,
}: ExplainProps<ChaseParams, ChaseWorld>): ReactNode {
  const { hero, dog, monster, star } = world
  const only = useStore(trailed)
  const line = { x: 16, size: 27, align: 'left' } as const
  return (
    <>
      {only.length > 0 && <TrailLines playback={playback} way="past" only={only} />}
      <Circle {...monster} radius={REACH} stroke={PAPER} strokeWidth={7} />
      <Circle
        {...monster}
        radius={REACH}
        stroke={MONSTER}
        strokeWidth={4}
        dash={star.night ? [] : [6, 8]}
      />
      <Pursuit from={dog} to={hero} lag={params.dogLag} colour={DOG} />
      {star.night && <Pursuit from={monster} to={dog} lag={params.monsterLag} colour={MONSTER} />}
      <Card x={10} y={36} width={520} height={108}>
        <Label text="Each tick, a step is gap ÷ lag" y={20} {...line} size={21} />
        <Label
          text={`Dog after hero: ${stepInWords(dog, hero, params.dogLag)}`}
          y={52}
          colour={DOG}
          {...line}
        />
        <Label
          text={
            star.night
              ? `Monster after dog: ${stepInWords(monster, dog, params.monsterLag)}`
              : 'The monster sleeps by day'
          }
          y={85}
          colour={MONSTER}
          {...line}
        />
      </Card>
    </>
  )
}

interface PursuitProps {
  from: Point
  to: Point
  lag: number
  colour: string
}

/** The gap as a dotted arrow, and the next step as its thick beginning. */
function Pursuit({ from, to, lag, colour }: PursuitProps): ReactNode {
  const step = { x: from.x + (to.x - from.x) / lag, y: from.y + (to.y - from.y) / lag }
  return (
    <>
      <Stroke from={from} to={to} colour={colour} width={5} isArrow isDashed />
      <Stroke from={from} to={step} colour={colour} width={11} />
    </>
  )
}

export function TrailChoice(): ReactNode {
  const only = useStore(trailed)
  return (
    <div className="row dock-buttons" role="group" aria-label="Trails">
      Trails:
      {RUNNERS.map((name, index) => (
        <label key={name} className="row">
          <input
            type="checkbox"
            style={{ accentColor: TRAIL_COLOURS[index] }}
            checked={only.includes(name)}
            onChange={({ target }) =>
              trailed.set(target.checked ? [...only, name] : only.filter((other) => other !== name))
            }
          />
          {name}
        </label>
      ))}
    </div>
  )
}
