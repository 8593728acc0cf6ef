import { useEffect, useState } from 'react'
import { call } from '../../host/requests'
import { useAnswer } from '../../ui/useAnswer'

/** The name of the screen that this window is on, also after a move. */
export function useScreen(): string | undefined {
  const [changes, setChanges] = useState(0)
  useEffect(() => {
    // Chromium has this event, and TypeScript does not know it yet.
    const target = screen as unknown as EventTarget
    const count = (): void => setChanges((before) => before + 1)
    target.addEventListener('change', count)
    return () => target.removeEventListener('change', count)
  }, [])
  return useAnswer(() => call('study:getScreen'), changes)
}
