import type { Playback } from '../domain/engine/playback'
import { call } from '../host/requests'

/** Shows the Trials window, on the parameters that this scene has now. */
export function openTrialsOf({ simulation, run }: Playback): Promise<void> {
  return call('trials:open', { simulation: simulation.id, params: run.params })
}
