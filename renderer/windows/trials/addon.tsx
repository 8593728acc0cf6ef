import type { ReactNode } from 'react'
import { useCommands } from '../../ui/useCommands'
import type { Addon, AddonProps } from '../../stage/addon'
import { openTrialsOf } from './open-trials'

function Resident({ playback }: AddonProps): ReactNode {
  useCommands({ trials: () => playback.recording || openTrialsOf(playback) })
  return null
}

export default { id: 'trials', Resident } satisfies Addon
