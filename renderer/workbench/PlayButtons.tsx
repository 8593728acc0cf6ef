import { Pause, Play, SkipBack, StepBack, StepForward } from 'lucide-react'
import type { ReactNode } from 'react'
import { usePlayback } from '../stage/usePlayback'
import { SPEEDS, type Controlled } from './controls'

export function PlayButtons({ playback }: { playback: Controlled }): ReactNode {
  const playing = usePlayback(playback, () => playback.playing)
  const speed = usePlayback(playback, () => playback.speed)
  return (
    <>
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
      <button aria-label="Step forward" title="Step forward ( . )" onClick={() => playback.step(1)}>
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
    </>
  )
}
