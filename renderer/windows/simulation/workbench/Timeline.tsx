import type { ReactNode } from 'react'
import type { AddonProps } from '../../../stage/addon'
import { useThrottledPlayback } from '../../../stage/useThrottledPlayback'
import { TimeSlider } from '../../../workbench/TimeSlider'

export function Timeline({ playback }: AddonProps): ReactNode {
  useThrottledPlayback(playback)
  const { tick, length, inputs, params, resultTicks } = playback.run
  return (
    <TimeSlider
      unit="tick"
      at={tick}
      length={length}
      seconds={tick / playback.simulation.ticksPerSecond(params)}
      marks={inputs.map((input) => input.tick)}
      results={resultTicks}
      hasEnd={playback.replayOf !== undefined}
      onSeek={(to) => playback.pauseAt(to)}
    />
  )
}
