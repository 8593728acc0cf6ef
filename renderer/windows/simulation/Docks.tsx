import { Suspense, type ReactNode } from 'react'
import type { Addon, AddonProps } from '../../stage/addon'
import { inRem } from './layout'
import { REPLAY_BAR_HEIGHT, ReplayBar } from './ReplayBar'

interface DocksProps extends AddonProps {
  /** The open ones. */
  addons: readonly Addon[]
  isReplay: boolean
}

export function heightOfDocks(addons: readonly Addon[], isReplay: boolean): number {
  return addons.reduce(
    (sum, { dock }) => sum + (dock?.height ?? 0),
    isReplay ? REPLAY_BAR_HEIGHT : 0,
  )
}

/** The rows of controls under the scene. */
export function Docks({ playback, addons, isReplay }: DocksProps): ReactNode {
  return (
    <div className="docks">
      {isReplay && (
        <div className="dock" style={{ height: inRem(REPLAY_BAR_HEIGHT) }}>
          <ReplayBar playback={playback} />
        </div>
      )}
      {addons.toReversed().map(
        ({ id, dock }) =>
          dock && (
            <div key={id} className="dock" data-addon={id} style={{ height: inRem(dock.height) }}>
              <Suspense>
                <dock.Dock playback={playback} />
              </Suspense>
            </div>
          ),
      )}
    </div>
  )
}
