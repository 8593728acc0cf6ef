import { useEffect, useEffectEvent } from 'react'
import { listen } from '../host/requests'
import type { MenuCommand, Notices } from '../services/notices'
import { attempt } from './toasts'

export function useNotice<Name extends keyof Notices>(
  name: Name,
  listener: (payload: Notices[Name]) => void,
): void {
  const onNotice = useEffectEvent(listener)
  useEffect(() => listen(name, (payload) => onNotice(payload)), [name])
}

/** A field offers its text on losing the focus, which a menu shortcut does not take from it. */
function commitTyping(): void {
  const field = document.activeElement
  if (!(field instanceof HTMLInputElement)) return
  field.blur()
  field.focus()
}

/** Does what the native menu asks for, and shows the message if that fails. */
export function useCommands(actions: Partial<Record<MenuCommand, () => unknown>>): void {
  useNotice('menuCommand', (command) => {
    const action = actions[command]
    if (!action) return
    commitTyping()
    attempt(action)
  })
}
