import { useEffect, useEffectEvent } from 'react'

/** Listens on the window while the component is mounted, always with the latest `listener`. */
export function useWindowEvent<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
  { capture = false } = {},
): void {
  const onEvent = useEffectEvent(listener)
  useEffect(() => {
    const stop = new AbortController()
    addEventListener(name, (event) => onEvent(event), { capture, signal: stop.signal })
    return () => stop.abort()
  }, [name, capture])
}
