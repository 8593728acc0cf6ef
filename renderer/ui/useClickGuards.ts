import { commitTyping, takeTyping } from './typing'
import { useWindowEvent } from './useWindowEvent'

function mayAct(button: Element, { detail }: MouseEvent): boolean {
  if (detail > 1 && button.closest('[data-single-click]')) return false
  if (!button.closest('[data-despite-typing]')) return takeTyping()
  commitTyping()
  return true
}

/**
 * Every button first takes what is typed, and waits while a field refuses its text, unless it is in
 * `data-despite-typing`, as Defaults and Cancel are. In `data-single-click` a double click acts once.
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
