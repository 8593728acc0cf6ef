import { Wrench } from 'lucide-react'
import { lazy, Suspense, useEffect, type ReactNode } from 'react'
import type { Addon, OverlayProps } from '../../../stage/addon'
import { openTrialsOf } from '../../../stage/open-trials'
import { usePlainKeys } from '../../../stage/useKeys'
import { PLAY_CONTROLS, SHORTCUTS } from '../../../workbench/controls'
import { useStore } from '../../../ui/store'
import { commitTypingOrRefocus } from '../../../ui/typing'
import { useCommands } from '../../../ui/useCommands'
import { exportingGif, SHARING } from './sharing'
import { TIME_CONTROLS, type TimeControl } from './time-controls'
import { Trails } from './Trails'
import { useUndo } from './useUndo'

const GifExport = lazy(() => import('./GifExport'))

/** Answers the menu and the shortcuts, also while the panel is closed. */
function Overlay({ playback, isOpen, open }: OverlayProps): ReactNode {
  const exporting = useStore(exportingGif)
  useEffect(() => playback.setInspected(isOpen), [playback, isOpen])

  function control(name: TimeControl): void {
    if (playback.inRealTime || exporting) return
    // Time is never bent without the controls in view.
    if (name in PLAY_CONTROLS) open()
    TIME_CONTROLS[name](playback)
  }

  usePlainKeys((key) => {
    const name = SHORTCUTS.get(key)
    if (name && commitTypingOrRefocus()) control(name)
  })
  useUndo(playback, control)

  useCommands(
    Object.fromEntries(
      Object.keys(TIME_CONTROLS).map((name) => [name, () => control(name as TimeControl)]),
    ),
  )
  useCommands(
    Object.fromEntries(
      Object.entries(SHARING).map(([name, share]) => [name, () => share(playback)]),
    ),
  )
  useCommands({ trials: () => playback.inRealTime || openTrialsOf(playback) })

  return <Suspense>{exporting && <GifExport playback={playback} />}</Suspense>
}

export default {
  id: 'workbench',
  button: { label: 'Workbench', Icon: Wrench },
  Overlay,
  Panel: lazy(() => import('./Workbench')),
  dock: { height: 76, Dock: lazy(() => import('./Transport')) },
  InScene: Trails,
} satisfies Addon
