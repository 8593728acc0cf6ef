import { useEffect, useEffectEvent } from 'react'
import { listen } from '../host/requests'
import type { MenuCommand, Notices } from '../services/notices'
import { attempt } from './toasts'
import { commitTyping, commitTypingOrRefocus } from './typing'

export function useNotice<Name extends keyof Notices>(
  name: Name,
  listener: (payload: Notices[Name]) => void,
): void {
  const onNotice = useEffectEvent(listener)
  useEffect(() => listen(name, (payload) => onNotice(payload)), [name])
}

/** Does what the native menu asks for, and shows the message if that fails. */
export function useCommands(actions: Partial<Record<MenuCommand, () => unknown>>): void {
  // Committing typed text renders again, and only the latest action knows the new value.
  const act = useEffectEvent((command: MenuCommand) => attempt(() => actions[command]?.()))
  const onCommand = useEffectEvent((command: MenuCommand) => {
    if (!actions[command]) return
    if (command.startsWith('toggle:')) commitTyping()
    else if (!commitTypingOrRefocus()) return
    act(command)
  })
  useEffect(() => listen('menuCommand', (command) => onCommand(command)), [])
}
