import { Undo2 } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { Params } from '../../../domain/engine/params'
import type { AddonProps } from '../../../stage/addon'
import { usePlayback } from '../../../stage/usePlayback'
import { FieldControl } from '../../../ui/FieldControl'

export function Parameters({ playback }: AddonProps): ReactNode {
  const params = usePlayback(playback, () => playback.run.params)
  const declared = playback.simulation.params
  // Going back to the defaults also clears any refused text.
  const [resets, setResets] = useState(0)

  const change = (values: Params, continues = false): void =>
    playback.revise({ params: declared.parse(values) }, continues)

  function reset(): void {
    change({})
    setResets(resets + 1)
  }

  return (
    <div className="stack">
      <div className="row">
        <p className="hint spacer">A change replays the same seed and inputs.</p>
        <button data-despite-typing onClick={reset}>
          <Undo2 /> Defaults
        </button>
      </div>
      <div className="parameters" key={resets}>
        {Object.entries(declared.fields).map(([name, field]) => (
          <FieldControl
            key={name}
            name={name}
            field={field}
            value={params[name] ?? null}
            onChange={(value, continues) =>
              change({ ...playback.run.params, [name]: value }, continues)
            }
          />
        ))}
      </div>
    </div>
  )
}
