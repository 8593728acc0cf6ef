import { Table2 } from 'lucide-react'
import { lazy, type ReactNode } from 'react'
import { clamp, distance, midpointOf, type Point } from '../../../domain/geometry'
import { DOT_RADIUS, SCENE } from '../../../domain/study/task'
import type { Addon } from '../../../stage/addon'
import { Circle, Line } from '../../../stage/konva'
import { INK, Label, PAPER, Sign } from '../../../stage/lettering'
import type { ViewProps } from '../../../stage/view'
import type { MidpointParams } from '../params'
import { errorOf, type MidpointWorld } from '../world'
import { Recorder } from './Recorder'

const DARK_GOLDENROD = '#B8860B'
const LIGHT_SEA_GREEN = '#20B2AA'
/** Racket's colour of that name. CSS has none. */
const MEDIUM_FOREST_GREEN = '#6B8E23'

export default function MidpointView({
  world,
}: ViewProps<MidpointParams, MidpointWorld>): ReactNode {
  const { phase, a, b, click } = world
  const miss = `${errorOf(world)?.toFixed(1)} px from the midpoint`
  // At the edge that is further from the dots and the click, and clear of the corner buttons.
  const roomAt = (y: number): number =>
    Math.min(...[a, b, click ?? a].map((point) => distance(point, { x: SCENE.width / 2, y })))
  const [top, bottom] = [50, SCENE.height - 22]
  const missY = roomAt(top) > roomAt(bottom) ? top : bottom
  return (
    <>
      {phase === 'ready' && (
        <Sign
          x={400}
          y={300}
          width={520}
          title="Ready? Click to begin"
          hint="Two dots will show, then vanish. Click where their midpoint was."
        />
      )}
      {phase === 'feedback' && click && <Feedback a={a} b={b} click={click} />}
      {phase === 'feedback' && <Label text={miss} x={400} y={missY} size={22} outline={PAPER} />}
      {(phase === 'showing' || phase === 'feedback') &&
        [a, b].map((point, index) => (
          <Circle key={index} {...point} radius={DOT_RADIUS} fill={DARK_GOLDENROD} />
        ))}
      {phase === 'done' && (
        <Sign
          x={400}
          y={300}
          width={420}
          title={miss}
          hint="Click when you are ready for another trial."
        />
      )}
    </>
  )
}

/** The three colours are equally bright, so each has a label. */
function Feedback({ a, b, click }: { a: Point; b: Point; click: Point }): ReactNode {
  const midpoint = midpointOf(a, b)
  const clickSide = click.y < midpoint.y ? -1 : 1
  return (
    <>
      <Line points={[a.x, a.y, b.x, b.y]} stroke={INK} strokeWidth={1.5} />
      <Circle {...midpoint} radius={DOT_RADIUS} fill={LIGHT_SEA_GREEN} />
      <Circle {...click} radius={DOT_RADIUS} fill={MEDIUM_FOREST_GREEN} />
      <Tag text="dot" at={a} side={a.y < b.y ? -1 : 1} />
      <Tag text="dot" at={b} side={a.y < b.y ? 1 : -1} />
      <Tag text="true midpoint" at={midpoint} side={-clickSide} />
      <Tag text="your click" at={click} side={clickSide} />
    </>
  )
}

function Tag({ text, at, side }: { text: string; at: Point; side: number }): ReactNode {
  const [x, y] = [clamp(at.x, 50, SCENE.width - 50), clamp(at.y + side * 20, 10, SCENE.height - 10)]
  return <Label text={text} x={x} y={y} size={16} outline={PAPER} />
}

export const addons: Addon[] = [
  {
    id: 'results',
    button: { label: 'Results', Icon: Table2 },
    Resident: Recorder,
    Panel: lazy(() => import('./SingleTrials')),
  },
]
