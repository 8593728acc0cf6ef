import { lazy, Suspense, useMemo, useState, type ReactNode } from 'react'
import { variablesOf } from '../core/FrameBuffer'
import { useThrottledPlayback } from '../../stage/useThrottledPlayback'
import { WorldTree } from '../../workbench/WorldTree'
import type { ProgramProps } from './props'
import { CallStack } from './step/CallStack'

const VariablePlot = lazy(() => import('./VariablePlot'))

/** The program's variables, with the changes marked. */
export function State({ playback, main }: ProgramProps & { main: string }): ReactNode {
  const [plotted, setPlotted] = useState<string>()
  useThrottledPlayback(playback, 250)
  const { now, before } = playback
  const variables = useMemo(() => variablesOf(now), [now])
  const earlier = useMemo(() => variablesOf(before), [before])
  const { stepper } = playback
  if (stepper.place) return <CallStack stepper={stepper} place={stepper.place} main={main} />
  return (
    <div className="stack variables">
      <Suspense>
        {plotted && (
          <VariablePlot playback={playback} name={plotted} onClose={() => setPlotted(undefined)} />
        )}
      </Suspense>
      {!plotted && (
        <p className="hint">What changed in this frame is marked. Click a number to plot it.</p>
      )}
      <WorldTree value={variables} before={earlier} onPlot={setPlotted} />
    </div>
  )
}
