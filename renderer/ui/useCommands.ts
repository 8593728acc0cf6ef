import { useEffect, useEffectEvent } from 'react'
import { attempt } from './toasts'
import { menuCommand } from '../bridge/app-channels'
import { listen } from '../host/requests'
import type { Notice } from '../bridge/channel'

export function useNotice<Payload>(
  notice: Notice<Payload>,
  listener: (payload: Payload) => void,
): void {
  const onNotice = useEffectEvent(listener)
  useEffect(() => listen(notice, (payload) => onNotice(payload)), [notice])
}

/** A field offers its text on losing the focus, which a menu shortcut does not take from it. */
function commitTyping(): void {
  const field = document.activeElement
  if (!(field instanceof HTMLInputElement)) return
  field.blur()
  field.focus()
}

/** Does what the native menu asks for, and shows the message if that fails. */
export function useCommands(actions: Readonly<Record<string, () => unknown>>): void {
  useNotice(menuCommand, (command) => {
    const action = actions[command]
    if (!action) return
    commitTyping()
    attempt(action)
  })
}
