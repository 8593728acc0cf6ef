import type { Playback } from '../../domain/engine/playback'
import { call } from '../../host/requests'
import { attempt } from '../../ui/toasts'

/** Time to read the result before the window goes. */
const CLOSE_DELAY_MS = 1200

/** Prints each result as the assignment's program would. With `once`, the first ends the program. */
export function printResults(playback: Playback, once: boolean): void {
  const { simulation } = playback
  if (once) playOnAfterReplay(playback)
  const stop = playback.on('result', () => {
    attempt(() =>
      call('simulation:printResult', simulation.announce(playback.run.world, playback.run.params)),
    )
    if (!once) return
    stop()
    const end = (): void => attempt(() => call('simulation:endProgram'))
    if (simulation.exitsOnClick) return endOnClick(playback, end)
    playback.setPlaying(false)
    setTimeout(end, CLOSE_DELAY_MS)
  })
}

/** A recording may stop short of the result that the program is there to print. */
function playOnAfterReplay(playback: Playback): void {
  function check(): void {
    if (playback.isAtEnd) playback.takeOver()
  }
  playback.on('change', check)
  check()
}

/** The click may be a person's, or the one that was recorded. */
function endOnClick(playback: Playback, end: () => void): void {
  const applied = playback.run.inputsApplied
  const stop = playback.on('move', () => {
    if (playback.run.inputsApplied === applied) return
    stop()
    end()
  })
}
