import { Play } from 'lucide-react'
import { useRef, type FormEvent, type ReactNode } from 'react'
import { usePlayback } from '../../stage/usePlayback'
import { LIMITS } from '../core/limits'
import type { ProgramProps } from './props'

const MAX_SUGGESTIONS = 4

/** The expression that starts the program, in a language whose programs need one. */
export function StartBox({ playback }: ProgramProps): ReactNode {
  const start = usePlayback(playback, () => playback.now.start)
  const chosen = usePlayback(playback, () => playback.script.entry)
  const input = useRef<HTMLInputElement>(null)
  const entry = chosen ?? start?.entry
  if (entry === undefined) return null
  const suggestions = start?.suggestions ?? []
  const initial = chosen ?? (entry || suggestions[0]) ?? ''
  const others = [...new Set(suggestions)].filter((one) => one !== initial)

  function onSubmit(event: FormEvent): void {
    event.preventDefault()
    playback.restart(playback.script.seed, input.current?.value.trim())
    // The keys belong to the program again.
    input.current?.blur()
    document.querySelector<HTMLElement>('.scene')?.focus({ focusVisible: false })
  }

  function fill(suggestion: string): void {
    if (input.current) input.current.value = suggestion
    input.current?.focus()
  }

  return (
    <form className="start-box" onSubmit={onSubmit}>
      <div className="row">
        <label className="row">
          Start with
          <input
            key={initial}
            ref={input}
            defaultValue={initial}
            placeholder="A call of your main function"
            maxLength={LIMITS.typed}
            spellCheck={false}
          />
        </label>
        <button className={entry ? undefined : 'primary'}>
          <Play /> Run
        </button>
      </div>
      {others.length > 0 && (
        <div className="row wrap">
          <span className="hint">Or try</span>
          {others.slice(0, MAX_SUGGESTIONS).map((one) => (
            <button key={one} type="button" className="quiet" onClick={() => fill(one)}>
              <code className="ellipsis">{one}</code>
            </button>
          ))}
        </div>
      )}
    </form>
  )
}
