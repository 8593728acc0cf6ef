import { memo, type ReactNode } from 'react'
import type { Playback } from '../../../domain/engine/playback'
import type { Run } from '../../../domain/engine/run'
import { flatten } from '../../../domain/engine/trace'
import { useThrottledPlayback } from '../../../stage/useThrottledPlayback'
import { PlotCard, ValueCurve } from '../../../workbench/plot'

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
  return <ValueCurve name={name} unit="tick" at={run.tick} samples={samplesOf(run, name)} />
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
    <PlotCard name={name} onClose={onClose}>
      <Curve playback={playback} name={name} />
    </PlotCard>
  )
}
