import { useEffect, useState } from 'react'
import { call } from '../../host/requests'
import { useAsyncValue } from '../../ui/useAsyncValue'

/** The name of the screen that this window is on, also after a move. Null if that cannot be told. */
export function useScreen(): string | null | undefined {
  const [changes, setChanges] = useState(0)
  useEffect(() => {
    const stop = new AbortController()
    const count = (): void => setChanges((before) => before + 1)
    // Chromium has this event, and TypeScript does not know it yet.
    if (screen instanceof EventTarget)
      screen.addEventListener('change', count, { signal: stop.signal })
    return () => stop.abort()
  }, [])
  return useAsyncValue(() => call('study:getScreen'), changes)
}
