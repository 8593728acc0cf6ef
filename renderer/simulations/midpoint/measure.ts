import type { Playback } from '../../domain/engine/playback'
import type { MidpointParams } from './params'
import { wantsFrame } from './timing'
import { isMeasuring, type MidpointWorld } from './world'

export type MidpointPlayback = Playback<MidpointParams, MidpointWorld>

/**
 * A trial that a person begins with the workbench closed is recorded: it runs in real time, and its
 * frames enter the run. Returns the function that stops this.
 */
export function measureTrials(playback: MidpointPlayback, onAnswer: () => void): () => void {
  const stops = [
    playback.onFrame((frame) => {
      if (wantsFrame(playback.run.world, frame, playback.run.params)) playback.input(frame)
    }),
    playback.on('input', () => {
      const isOn = isMeasuring(playback.run.world)
      if (isOn && !isMeasuring(playback.worldBeforeMove)) {
        playback.inRealTime = !playback.inspected
      } else if (!isOn && playback.inRealTime) {
        playback.inRealTime = false
        onAnswer()
      }
    }),
  ]
  return () => stops.forEach((stop) => stop())
}
