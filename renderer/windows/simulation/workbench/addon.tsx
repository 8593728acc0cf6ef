import { Wrench } from 'lucide-react'
import { lazy, Suspense, useEffect, useEffectEvent, type ReactNode } from 'react'
import type { Addon, ResidentProps } from '../../../stage/addon'
import { openTrialsOf } from '../../../stage/open-trials'
import { isForSomethingElse } from '../../../stage/useSceneKeys'
import { SHORTCUTS } from '../../../stage/workbench/controls'
import { useStore } from '../../../ui/store'
import { useCommands } from '../../../ui/useCommands'
import { exportingGif, SHARING } from './sharing'
import { TIME_CONTROLS, type TimeControl } from './time-controls'
import { Trails } from './Trails'

const GifExport = lazy(() => import('./GifExport'))

/** Answers the menu and the shortcuts, also while the panel is closed. */
function Resident({ playback, isOpen, open }: ResidentProps): ReactNode {
  const exporting = useStore(exportingGif)
  useEffect(() => playback.setInspected(isOpen), [playback, isOpen])

  function control(name: TimeControl): void {
    if (playback.inRealTime || exporting) return
    // Time is never bent without the controls in view.
    if (name !== 'restart' && name !== 'new-seed') open()
    TIME_CONTROLS[name](playback)
  }

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const name = SHORTCUTS.get(event.key.toLowerCase())
    if (name && !isForSomethingElse(event)) control(name)
  })
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event)
    addEventListener('keydown', listener)
    return () => removeEventListener('keydown', listener)
  }, [])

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
  Resident,
  Panel: lazy(() => import('./Workbench')),
  dock: { height: 76, Dock: lazy(() => import('./Transport')) },
  InScene: Trails,
} satisfies Addon
