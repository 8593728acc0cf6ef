import { commitTyping, commitTypingOrRefocus } from './typing'
import { useWindowEvent } from './useWindowEvent'

function mayAct(button: Element, { detail }: MouseEvent): boolean {
  if (detail > 1 && button.closest('[data-single-click]')) return false
  if (!button.closest('[data-despite-typing]')) return commitTypingOrRefocus()
  commitTyping()
  return true
}

/**
 * Before a button acts, it commits any typed text. If a field refuses its text, the click is blocked,
 * except inside `data-despite-typing` (Defaults, Cancel). Inside `data-single-click`, a double click
 * acts once.
 */
export function useClickGuards(): void {
  function onClick(event: MouseEvent): void {
    const button = event.target instanceof Element && event.target.closest('button')
    if (!button || mayAct(button, event)) return
    event.preventDefault()
    event.stopPropagation()
  }
  useWindowEvent('click', onClick, { capture: true })
  useWindowEvent('beforeunload', commitTyping, { capture: true })
}
