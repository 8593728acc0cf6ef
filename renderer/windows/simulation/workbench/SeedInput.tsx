import type { ReactNode } from 'react'
import { seedField } from '../../../domain/engine/fields'
import type { AddonProps } from '../../../stage/addon'
import { usePlayback } from '../../../stage/usePlayback'
import { useDraft } from '../../../ui/useDraft'

/** Another seed keeps the inputs, as another parameter does. */
export function SeedInput({ playback }: AddonProps): ReactNode {
  const value = usePlayback(playback, () => playback.run.seed)
  const { inputProps, problem } = useDraft('The seed', seedField, value, (seed) =>
    playback.load({ ...playback.run.script, seed }, playback.run.tick),
  )
  return (
    <>
      <label className="row seed">
        Seed <input inputMode="numeric" {...inputProps} />
      </label>
      {problem && (
        <p className="problem seed-problem" role="alert">
          {problem}
        </p>
      )}
    </>
  )
}
