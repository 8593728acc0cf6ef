import { Redo2, Undo2 } from 'lucide-react'
import type { ReactNode } from 'react'
import type { HistoryDirection } from '../../../domain/engine/history'
import type { AddonProps } from '../../../stage/addon'
import { usePlayback } from '../../../stage/usePlayback'
import { PlayButtons } from '../../../workbench/PlayButtons'
import { useStore } from '../../../ui/store'
import { Timeline } from './Timeline'
import { shownTrails } from './Trails'
import '../../../workbench/workbench.css'

/** The time controls, under the scene. */
export default function Transport({ playback }: AddonProps): ReactNode {
  const recording = usePlayback(playback, () => playback.inRealTime)
  const trails = useStore(shownTrails)
  return (
    <fieldset className="transport" aria-label="Time controls" disabled={recording}>
      <Timeline playback={playback} />
      <div className="row">
        <PlayButtons playback={playback} />
        <HistoryButton playback={playback} way="undo" />
        <HistoryButton playback={playback} way="redo" />
        <span className="spacer" />
        {!('isMeasuring' in playback.simulation) &&
          (['past', 'future'] as const).map((which) => (
            <label key={which} className="row check">
              <input
                type="checkbox"
                checked={trails[which]}
                onChange={(event) => shownTrails.set({ ...trails, [which]: event.target.checked })}
              />
              {which === 'past' ? 'Past trails' : 'Future trails'}
            </label>
          ))}
      </div>
    </fieldset>
  )
}

function HistoryButton({ playback, way }: AddonProps & { way: HistoryDirection }): ReactNode {
  const change = usePlayback(playback, () => playback.changeTo(way))
  const [verb, Icon] = way === 'undo' ? ['Undo', Undo2] : ['Redo', Redo2]
  const label = change ? `${verb}: ${change}` : `Nothing to ${way}`
  return (
    <button
      aria-label={label}
      title={label}
      disabled={!change}
      data-despite-typing
      onClick={() => playback.go(way)}
    >
      <Icon />
    </button>
  )
}
