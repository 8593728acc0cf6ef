import { Film, Hand } from 'lucide-react'
import type { ReactNode } from 'react'
import type { AddonProps } from '../../stage/addon'
import { usePlayback } from '../../stage/usePlayback'

export const REPLAY_BAR_HEIGHT = 38

/** Says what is being replayed, and is the one way to take it over. */
export function ReplayBar({ playback }: AddonProps): ReactNode {
  const state = usePlayback(playback, () => {
    if (playback.isAtEnd) return 'The recording ends here.'
    return playback.playing ? 'Playing.' : 'Click to play.'
  })
  return (
    <section className="replay-bar row" aria-label="Replay">
      <Film />
      <strong className="ellipsis" title={playback.replayOf}>
        {playback.replayOf}
      </strong>
      {playback.run.isSimulated && <span className="badge">simulated player</span>}
      <span className="hint ellipsis" role="status">
        {state}
      </span>
      <button
        title="Play on from this tick yourself. It can be undone."
        onClick={() => playback.takeOver()}
      >
        <Hand /> Take over
      </button>
    </section>
  )
}
