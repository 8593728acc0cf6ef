import { line, ruleX } from '@observablehq/plot'
import { X } from 'lucide-react'
import { memo, type ReactNode } from 'react'
import type { Playback } from '../../../domain/engine/playback'
import type { Run } from '../../../domain/engine/run'
import { flatten } from '../../../domain/engine/trace'
import { useThrottledPlayback } from '../../../stage/useThrottledPlayback'
import { Chart } from '../../../ui/Chart'

const MOST_SAMPLES = 256

/** The value over the whole run. In a long run the samples fall on snapshots, which cost nothing. */
function samplesOf(run: Run, name: string): [number, number][] {
  const ghost = run.fork()
  const stride = 2 ** Math.max(0, Math.ceil(Math.log2(run.length / MOST_SAMPLES)))
  return Array.from({ length: Math.ceil(run.length / stride) + 1 }, (_, index) => {
    ghost.seek(index * stride)
    return [ghost.tick, Number(flatten(ghost.world)[name] ?? NaN)]
  })
}

const Curve = memo(function Curve({
  playback,
  name,
}: {
  playback: Playback
  name: string
}): ReactNode {
  useThrottledPlayback(playback, 500)
  const { run } = playback
  const marks = [
    ruleX([run.tick], { strokeDasharray: '3 3' }),
    line(samplesOf(run, name), { stroke: 'var(--accent)', strokeWidth: 2 }),
  ]
  const options = {
    marks,
    marginTop: 8,
    marginBottom: 34,
    x: { label: 'tick', ticks: 5 },
    y: { grid: true, nice: true, ticks: 4 },
  }
  return <Chart label={`${name} over the ticks of the run`} height={140} options={options} />
})

export default function ValuePlot({
  playback,
  name,
  onClose,
}: {
  playback: Playback
  name: string
  onClose: () => void
}): ReactNode {
  return (
    <div className="card value-plot">
      <div className="row">
        <h3 className="spacer">{name}</h3>
        <button className="quiet" aria-label="Close the plot" onClick={onClose}>
          <X />
        </button>
      </div>
      <Curve playback={playback} name={name} />
    </div>
  )
}
