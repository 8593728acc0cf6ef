import { useEffect } from 'react'
import type { Playback } from '../domain/engine/playback'

/** Whether a key press belongs to a control that has the focus, or to a menu shortcut. */
export function isForSomethingElse(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return true
  if (!(event.target instanceof Element)) return false
  const typing = 'dialog, textarea, input:not([type=range], [type=checkbox], [type=radio])'
  const usesArrows = 'input, select, [role=tab], [role=tabpanel]'
  return (
    event.target.closest(event.key.startsWith('Arrow') ? `${typing}, ${usesArrows}` : typing) !==
    null
  )
}

/** Gives a simulation its own keys, in either letter case. */
export function useSceneKeys(playback: Playback): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const key = event.key.length === 1 ? event.key.toLowerCase() : event.key
      const isOurs = Object.hasOwn(playback.simulation.keys ?? {}, key)
      if (!isOurs || event.defaultPrevented || isForSomethingElse(event)) return
      event.preventDefault()
      if (!event.repeat) playback.input({ type: 'key', key })
    }
    addEventListener('keydown', onKeyDown)
    return () => removeEventListener('keydown', onKeyDown)
  }, [playback])
}
