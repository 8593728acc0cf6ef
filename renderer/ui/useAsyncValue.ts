import { useEffect, useEffectEvent, useState } from 'react'
import { attempt } from './toasts'

/** The latest result of `load`, which is called again whenever `key` changes. */
export function useAsyncValue<Value>(load: () => Promise<Value>, key: unknown): Value | undefined {
  const [value, setValue] = useState<Value>()
  const loadLatest = useEffectEvent(load)
  useEffect(() => {
    let isWanted = true
    attempt(async () => {
      const loaded = await loadLatest()
      if (isWanted) setValue(loaded)
    })
    return () => void (isWanted = false)
  }, [key])
  return value
}
