import type { ReactNode } from 'react'
import type { AddonProps } from '../../../stage/addon'
import { TrailLines } from '../../../stage/TrailLines'
import { usePlayback } from '../../../stage/usePlayback'
import { Store, useStore } from '../../../ui/store'

export const shownTrails = new Store({ past: false, future: false })

export function Trails({ playback }: AddonProps): ReactNode {
  const { past, future } = useStore(shownTrails)
  usePlayback(playback, () => (past || future) && playback.version)
  return (
    <>
      {past && <TrailLines playback={playback} direction="past" />}
      {future && <TrailLines playback={playback} direction="future" />}
    </>
  )
}
