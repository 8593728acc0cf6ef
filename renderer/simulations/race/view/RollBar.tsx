import { Dice5, Play } from 'lucide-react'
import { useEffect, type ReactNode } from 'react'
import type { Playback } from '../../../domain/engine/playback'
import type { AddonProps } from '../../../stage/addon'
import { usePlayback } from '../../../stage/usePlayback'
import { SCENE } from '../track'

/** Sends the clicks that an idle race waits for: one after the finish, and one at the start. */
function startRace(playback: Playback): void {
  const { run, simulation } = playback
  const isLive = playback.replayOf === undefined && run.tick === run.length
  while (isLive && simulation.isStill(run.world))
    playback.input({ type: 'click', x: SCENE.width / 2, y: SCENE.height / 2 })
}

/** The race, a roll at a time. */
export default function RollBar({ playback }: AddonProps): ReactNode {
  const isRunning = usePlayback(
    playback,
    () => playback.playing && !playback.simulation.isStill(playback.run.world),
  )
  // With no time controls left in view, a paused race would be stuck.
  useEffect(
    () => () => {
      if (!playback.inspected) playback.setPlaying(true)
    },
    [playback],
  )

  function rollOnce(): void {
    startRace(playback)
    playback.step(1)
  }
  function letRun(): void {
    startRace(playback)
    playback.setPlaying(true)
  }
  return (
    <div className="row dock-buttons">
      <button className="primary" onClick={rollOnce}>
        <Dice5 /> Roll once
      </button>
      <button disabled={isRunning} onClick={letRun}>
        <Play /> Let them run
      </button>
    </div>
  )
}
