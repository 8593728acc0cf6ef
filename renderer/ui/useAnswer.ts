import { useEffect, useEffectEvent, useState } from 'react'
import { attempt } from './toasts'

/** The latest answer to a question for the main process, which is asked again when `key` changes. */
export function useAnswer<Answer>(ask: () => Promise<Answer>, key: unknown): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>()
  const askNow = useEffectEvent(ask)
  useEffect(() => {
    let isWanted = true
    attempt(async () => {
      const given = await askNow()
      if (isWanted) setAnswer(given)
    })
    return () => void (isWanted = false)
  }, [key])
  return answer
}
