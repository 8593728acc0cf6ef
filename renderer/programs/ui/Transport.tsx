import { FlaskConical, RotateCcw } from 'lucide-react'
import type { ReactNode } from 'react'
import { useThrottledPlayback } from '../../stage/useThrottledPlayback'
import { PlayButtons } from '../../workbench/PlayButtons'
import { TimeSlider } from '../../workbench/TimeSlider'
import type { ProgramProps } from './props'
import { StepButton, StepControls } from './step/StepControls'

export function Transport({
  playback,
  onRestart,
}: ProgramProps & { onRestart: () => void }): ReactNode {
  useThrottledPlayback(playback)
  const { now, length, goal, script } = playback
  const badge = script.probe?.badge
  const at = Math.max(0, goal ?? now.number)
  const marked = script.inputs.filter(({ type, frame }) => type !== 'pointer' && frame <= length)
  return (
    <fieldset className="transport" aria-label="Time controls">
      <TimeSlider
        unit="frame"
        at={at}
        length={Math.max(length, at)}
        seconds={now.startMs / 1000}
        marks={marked.map(({ frame }) => frame)}
        onSeek={(to) => playback.pauseAt(to)}
      />
      <div className="row">
        <PlayButtons playback={playback} />
        <button title="Start again on the same seed" onClick={onRestart}>
          <RotateCcw /> Restart
        </button>
        <StepButton playback={playback} />
        <span className="spacer" />
        {badge && (
          <span className="badge row" title={badge.detail}>
            <FlaskConical /> {badge.label}
          </span>
        )}
      </div>
      <StepControls playback={playback} />
    </fieldset>
  )
}
