import { Table2 } from 'lucide-react'
import { lazy, type ReactNode } from 'react'
import { distance } from '../../../domain/geometry'
import { SCENE } from '../task'
import type { Addon } from '../../../stage/addon'
import { explainAddon } from '../../../stage/explain'
import { Label, PAPER, Sign } from '../../../stage/lettering'
import type { ViewProps } from '../../../stage/view'
import type { MidpointParams } from '../params'
import { errorOf, type MidpointWorld } from '../world'
import { Explain, EXPLAIN_HEIGHT } from './Explain'
import { Dots, Feedback } from './Feedback'
import { Recorder } from './Recorder'

export default function MidpointView({
  world,
  children,
}: ViewProps<MidpointParams, MidpointWorld>): ReactNode {
  const { phase, a, b, click } = world
  const miss = `${errorOf(world)?.toFixed(1)} px from the midpoint`
  // At the edge that is further from the dots and the click.
  const clearanceAt = (y: number): number =>
    Math.min(...[a, b, click ?? a].map((point) => distance(point, { x: SCENE.width / 2, y })))
  const [top, bottom] = [22, SCENE.height - 22]
  const missY = clearanceAt(top) > clearanceAt(bottom) ? top : bottom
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
      {(phase === 'showing' || phase === 'feedback') && <Dots a={a} b={b} />}
      {phase === 'done' && (
        <Sign
          x={400}
          y={300}
          width={420}
          title={miss}
          hint="Click when you are ready for another trial."
        />
      )}
      {/* Explain takes the place of the result's sign, and says the same in its caption. */}
      {children}
    </>
  )
}

export const addons: Addon[] = [
  explainAddon(Explain, { sceneBelow: EXPLAIN_HEIGHT }),
  {
    id: 'results',
    button: { label: 'Results', Icon: Table2 },
    Overlay: Recorder,
    Panel: lazy(() => import('./SingleTrials')),
  },
]
