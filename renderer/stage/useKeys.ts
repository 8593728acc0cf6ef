import { isShortcut, keyName } from '../domain/keys'
import { useWindowEvent } from '../ui/useWindowEvent'

const TYPING =
  'dialog, textarea, .cm-content[contenteditable=true], input:not([type=range], [type=checkbox], [type=radio])'
const USES_ARROWS = 'input, select, [role=tab], [role=tabpanel]'

/** Whether a key press belongs to the control that has the focus. */
export function isForControl({ key, target }: KeyboardEvent): boolean {
  const selector = key.startsWith('Arrow') ? `${TYPING}, ${USES_ARROWS}` : TYPING
  return target instanceof Element && target.closest(selector) !== null
}

/** Listens for the keys that no control or menu handles, and gives their `keyName`. */
export function usePlainKeys(listener: (key: string, event: KeyboardEvent) => void): void {
  useWindowEvent('keydown', (event) => {
    if (!event.defaultPrevented && !isShortcut(event) && !isForControl(event))
      listener(keyName(event), event)
  })
}
