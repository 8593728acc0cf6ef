import { call } from '../host/requests'
import type { Playback } from '../domain/engine/playback'

/** Shows the Trials window, on the parameters that this scene has now. */
export function openTrialsOf({ simulation, run }: Playback): Promise<void> {
  return call('trials:open', { simulation: simulation.id, params: run.params })
}
