import { Pause, Play, SkipBack, StepBack, StepForward } from 'lucide-react'
import type { ReactNode } from 'react'
import type { AddonProps } from '../../../stage/addon'
import { usePlayback } from '../../../stage/usePlayback'
import { useStore } from '../../../ui/store'
import { SPEEDS } from './time-controls'
import { Timeline } from './Timeline'
import { shownTrails } from './Trails'
import './workbench.css'

/** The time controls, under the scene. */
export default function Transport({ playback }: AddonProps): ReactNode {
  const playing = usePlayback(playback, () => playback.playing)
  const speed = usePlayback(playback, () => playback.speed)
  const recording = usePlayback(playback, () => playback.inRealTime)
  const trails = useStore(shownTrails)
  return (
    <fieldset className="transport" aria-label="Time controls" disabled={recording}>
      <Timeline playback={playback} />
      <div className="row">
        <button aria-label="To the start" title="To the start" onClick={() => playback.seek(0)}>
          <SkipBack />
        </button>
        <button aria-label="Step back" title="Step back ( , )" onClick={() => playback.step(-1)}>
          <StepBack />
        </button>
        <button
          className="primary play"
          title="Play or pause ( K )"
          onClick={() => playback.setPlaying(!playing)}
        >
          {playing ? <Pause /> : <Play />} {playing ? 'Pause' : 'Play'}
        </button>
        <button
          aria-label="Step forward"
          title="Step forward ( . )"
          onClick={() => playback.step(1)}
        >
          <StepForward />
        </button>
        <select
          aria-label="Speed"
          title="Speed ( [ and ] )"
          value={speed}
          onChange={(event) => playback.setSpeed(Number(event.target.value))}
        >
          {SPEEDS.map((option) => (
            <option key={option} value={option}>
              {option}×
            </option>
          ))}
        </select>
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
