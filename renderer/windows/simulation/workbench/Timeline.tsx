import type { ReactNode } from 'react'
import type { AddonProps } from '../../../stage/addon'
import { useThrottledPlayback } from '../../../stage/useThrottledPlayback'
import { TimeSlider } from '../../../stage/workbench/TimeSlider'

export function Timeline({ playback }: AddonProps): ReactNode {
  useThrottledPlayback(playback)
  const { tick, length, inputs, params } = playback.run
  return (
    <TimeSlider
      unit="tick"
      at={tick}
      length={length}
      seconds={tick / playback.simulation.ticksPerSecond(params)}
      marks={inputs.map((input) => input.tick)}
      onSeek={(to) => playback.pauseAt(to)}
    />
  )
}
