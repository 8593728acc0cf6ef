import type { ReactNode } from 'react'
import { inputInWords } from '../../../domain/engine/input'
import { clamp } from '../../../domain/geometry'
import { counted } from '../../../domain/words'
import type { AddonProps } from '../../../stage/addon'
import { usePlayback } from '../../../stage/usePlayback'

const MOST_LISTED = 100

/** The inputs around the present tick. Choosing one goes to the moment just before it. */
export function InputList({ playback }: AddonProps): ReactNode {
  const { inputs } = playback.run
  const applied = usePlayback(playback, () => playback.run.inputsApplied)
  usePlayback(playback, () => playback.run.inputs.at(-1))
  if (inputs.length === 0)
    return <p className="hint">No inputs yet. Clicks and keys in the scene are listed here.</p>
  const first = clamp(applied - MOST_LISTED / 2, 0, Math.max(0, inputs.length - MOST_LISTED))
  const listed = inputs.slice(first, first + MOST_LISTED)

  return (
    <div className="stack">
      <p className="hint">
        {counted(inputs.length, 'input')}
        {listed.length < inputs.length && `, of which the nearest ${listed.length} are listed`}.
        Choose one to go to it.
      </p>
      <ol className="inputs plain-list">
        {listed.map((input, index) => (
          <li key={first + index}>
            <button className="quiet" onClick={() => playback.pauseAt(input.tick)}>
              <span className="hint">tick {input.tick}</span>
              <span className="spacer">{inputInWords(input)}</span>
              {first + index >= applied && <span className="badge">to come</span>}
            </button>
          </li>
        ))}
      </ol>
    </div>
  )
}
