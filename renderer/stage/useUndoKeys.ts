import type { HistoryDirection } from '../domain/engine/history'
import { keyName } from '../domain/keys'
import { useWindowEvent } from '../ui/useWindowEvent'
import { isForControl } from './useKeys'

/**
 * Ctrl+Z, and Ctrl+Y or Ctrl+Shift+Z. A text box keeps them for its own typing, unless it is marked
 * `data-committed`: its text is already the value, so the change to undo is that of the value.
 */
export function useUndoKeys(go: (way: HistoryDirection) => void): void {
  useWindowEvent('keydown', (event) => {
    const key = keyName(event)
    const isHeld = (event.ctrlKey || event.metaKey) && !event.altKey
    if (!isHeld || (key !== 'z' && key !== 'y')) return
    const { target } = event
    const isCommitted = target instanceof Element && target.matches('[data-committed=true]')
    if (isForControl(event) && !isCommitted) return
    event.preventDefault()
    go(key === 'y' || event.shiftKey ? 'redo' : 'undo')
  })
}
