import { useState } from 'react'
import { settingsOf } from '../core/settings'
import { History } from '../../domain/engine/history'
import type { Params } from '../../domain/engine/params'
import type { Simulation } from '../../domain/engine/simulation'
import { useUndoKeys } from '../../stage/useUndoKeys'

/**
 * Gives the function that changes the settings so that Ctrl+Z can undo it. Each simulation has a
 * history of its own, so undoing never changes settings that are out of sight.
 */
export function useSettingsUndo(
  simulation: Simulation,
  settings: Params,
  set: (values: Params) => void,
): (values: Params, continues?: boolean) => void {
  const [histories] = useState(() => new Map<string, History<Params>>())
  useUndoKeys((way) => {
    const values = histories.get(simulation.id)?.go(way, settings)
    if (values) set(values)
  })
  return (values, continues) => {
    const next = settingsOf(simulation).parse(values)
    const history = histories.get(simulation.id) ?? new History<Params>()
    histories.set(simulation.id, history)
    if (!continues && JSON.stringify(next) !== JSON.stringify(settings))
      history.record({ name: 'Other values', state: settings })
    set(next)
  }
}
