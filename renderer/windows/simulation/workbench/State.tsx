import { lazy, Suspense, useState, type ReactNode } from 'react'
import type { AddonProps } from '../../../stage/addon'
import { statusOf } from '../../../stage/Scene'
import { useThrottledPlayback } from '../../../stage/useThrottledPlayback'
import { WorldTree } from '../../../workbench/WorldTree'

const ValuePlot = lazy(() => import('./ValuePlot'))

/** What just happened, and the world with the changes marked. */
export function State({ playback }: AddonProps): ReactNode {
  const [plotted, setPlotted] = useState<string>()
  useThrottledPlayback(playback, 200)
  const { run, simulation } = playback
  const before = playback.worldBeforeMove
  const hasMoved = run.tick > 0 || run.inputsApplied > 0
  const sentence = hasMoved ? simulation.narrate(before, run.world, run.params) : statusOf(playback)
  return (
    <div className="state">
      <div className="stack">
        <p
          className="card narration"
          data-testid="narration"
          aria-live={playback.playing ? 'off' : 'polite'}
        >
          {sentence}
        </p>
        <Suspense>
          {plotted && (
            <ValuePlot playback={playback} name={plotted} onClose={() => setPlotted(undefined)} />
          )}
        </Suspense>
        {!plotted && <p className="hint">Changed values are marked. Click a number to plot it.</p>}
      </div>
      <WorldTree value={run.world} before={before} onPlot={setPlotted} />
    </div>
  )
}
