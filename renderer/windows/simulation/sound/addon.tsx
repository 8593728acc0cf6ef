import { Volume2, VolumeX } from 'lucide-react'
import { useEffect, useState, type ReactNode } from 'react'
import { call } from '../../../host/requests'
import { useNotice } from '../../../ui/useCommands'
import type { Sounds } from '../../../domain/engine/extras'
import type { Simulation } from '../../../domain/engine/simulation'
import type { Addon, AddonProps } from '../../../stage/addon'
import { usePlaybackEvent } from '../../../stage/usePlayback'
import { attempt } from '../../../ui/toasts'
import { play } from './synth'

// A simulation without this file, such as the experiment, is silent.
const all = import.meta.glob<Sounds>('../../../simulations/*/sounds.ts', {
  eager: true,
  import: 'default',
})

function soundsOf({ id }: Simulation): Sounds | undefined {
  return all[`../../../simulations/${id}/sounds.ts`]
}

function MuteButton({ playback }: AddonProps): ReactNode {
  const [muted, showMuted] = useState<boolean>()
  useEffect(() => attempt(async () => showMuted(await call('sound:getMuted'))), [])
  useNotice('mutedChanged', showMuted)
  usePlaybackEvent(playback, 'move', () => {
    const cue = soundsOf(playback.simulation)?.(playback.worldBeforeMove, playback.run.world)
    if (cue && muted === false) play(cue)
  })

  return (
    <button onClick={() => attempt(() => call('sound:setMuted', !muted))}>
      {muted ? <VolumeX /> : <Volume2 />} {muted ? 'Unmute' : 'Mute'}
    </button>
  )
}

export default {
  id: 'sound',
  appliesTo: (simulation) => soundsOf(simulation) !== undefined,
  CornerButton: MuteButton,
} satisfies Addon
