import type { ReactNode } from 'react'
import { Caption, Stroke, type ExplainProps } from '../../../stage/explain'
import { Circle } from '../../../stage/konva'
import { INK, Label, PAPER } from '../../../stage/lettering'
import { TRAIL_COLOURS, TrailLines } from '../../../stage/TrailLines'
import { Store, useStore } from '../../../ui/store'
import { SCENE } from '../field'
import { REACH } from '../monster'
import type { ChaseParams } from '../params'
import type { ChaseWorld } from '../world'
import { nextSteps, stepInWords, type ChaseStep } from './next-steps'

export const EXPLAIN_HEIGHT = 80
const RUNNERS = ['Hero', 'Dog', 'Monster']
const [, DOG = INK, MONSTER = INK] = TRAIL_COLOURS

const trailed = new Store<readonly string[]>(RUNNERS)

/** Who chases whom, by what share of the gap, and how near is caught. */
export function Explain({
  world,
  params,
  playback,
}: ExplainProps<ChaseParams, ChaseWorld>): ReactNode {
  const { monster, star } = world
  const steps = nextSteps(world, params)
  const only = useStore(trailed)
  const line = { x: 190, size: 27, align: 'left' } as const
  return (
    <>
      {only.length > 0 && <TrailLines playback={playback} direction="past" only={only} />}
      <Circle {...monster} radius={REACH} stroke={PAPER} strokeWidth={7} />
      <Circle
        {...monster}
        radius={REACH}
        stroke={MONSTER}
        strokeWidth={4}
        dash={star.night ? [] : [6, 8]}
      />
      {steps.dog && <Pursuit step={steps.dog} colour={DOG} />}
      {steps.monster && <Pursuit step={steps.monster} colour={MONSTER} />}
      <Caption scene={SCENE} height={EXPLAIN_HEIGHT}>
        <Label text="The next step" {...line} x={16} y={25} size={23} />
        <Label text="is gap ÷ lag." {...line} x={16} y={58} size={23} />
        <Label
          text={steps.dog ? `Dog after hero: ${stepInWords(steps.dog)}` : 'The chase is over'}
          y={25}
          colour={DOG}
          {...line}
        />
        <Label
          text={
            steps.monster
              ? `Monster after dog: ${stepInWords(steps.monster)}`
              : 'The monster sleeps by day'
          }
          y={58}
          colour={MONSTER}
          {...line}
        />
      </Caption>
    </>
  )
}

/** The gap as a dotted arrow, and the next step as its thick beginning. */
function Pursuit({ step, colour }: { step: ChaseStep; colour: string }): ReactNode {
  return (
    <>
      <Stroke from={step.from} to={step.target} colour={colour} width={5} isArrow isDashed />
      <Stroke from={step.from} to={step.to} colour={colour} width={11} />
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
