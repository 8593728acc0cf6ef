import type { ReactNode } from 'react'
import type { AddonProps } from '../../../stage/addon'
import { usePlayback } from '../../../stage/usePlayback'
import { PlayButtons } from '../../../stage/workbench/PlayButtons'
import { useStore } from '../../../ui/store'
import { Timeline } from './Timeline'
import { shownTrails } from './Trails'
import '../../../stage/workbench/workbench.css'

/** The time controls, under the scene. */
export default function Transport({ playback }: AddonProps): ReactNode {
  const recording = usePlayback(playback, () => playback.inRealTime)
  const trails = useStore(shownTrails)
  return (
    <fieldset className="transport" aria-label="Time controls" disabled={recording}>
      <Timeline playback={playback} />
      <div className="row">
        <PlayButtons playback={playback} />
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
