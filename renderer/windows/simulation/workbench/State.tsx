import { lazy, Suspense, useState, type ReactNode } from 'react'
import type { AddonProps } from '../../../stage/addon'
import { useThrottledPlayback } from '../../../stage/useThrottledPlayback'
import { WorldTree } from '../../../stage/workbench/WorldTree'

const ValuePlot = lazy(() => import('./ValuePlot'))

/** What just happened, and the world with the changes marked. */
export function State({ playback }: AddonProps): ReactNode {
  const [plotted, setPlotted] = useState<string>()
  useThrottledPlayback(playback, 200)
  const { run, simulation } = playback
  const earlier = run.fork()
  earlier.seek(run.tick - 1)
  const sentence =
    run.tick === 0
      ? simulation.describe(run.world, run.params)
      : simulation.narrate(earlier.world, run.world, run.params)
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
        {!plotted && (
          <p className="hint">What the last tick changed is marked. Click a number to plot it.</p>
        )}
      </div>
      <WorldTree value={run.world} before={earlier.world} onPlot={setPlotted} />
    </div>
  )
}
