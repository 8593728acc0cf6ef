import type { ReactNode } from 'react'
import type { AddonProps } from '../../../stage/addon'
import { usePlayback } from '../../../stage/usePlayback'
import { SeedBox } from '../../../stage/workbench/SeedBox'

/** Another seed keeps the inputs, as another parameter does. */
export function SeedInput({ playback }: AddonProps): ReactNode {
  const value = usePlayback(playback, () => playback.run.seed)
  return (
    <SeedBox
      seed={value}
      onChange={(seed) => playback.load({ ...playback.run.script, seed }, playback.run.tick)}
    />
  )
}
