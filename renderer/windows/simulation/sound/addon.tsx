import { Volume2, VolumeX } from 'lucide-react'
import { useEffect, useState, type ReactNode } from 'react'
import { call } from '../../../host/requests'
import type { Addon, AddonProps } from '../../../stage/addon'
import { usePlaybackEvent } from '../../../stage/usePlayback'
import { attempt } from '../../../ui/toasts'
import { useNotice } from '../../../ui/useCommands'
import { play } from './synth'

function MuteButton({ playback }: AddonProps): ReactNode {
  const [muted, showMuted] = useState<boolean>()
  useEffect(() => attempt(async () => showMuted(await call('sound:getMuted'))), [])
  useNotice('mutedChanged', showMuted)
  usePlaybackEvent(playback, 'move', () => {
    const cue = playback.simulation.sound?.(playback.worldBeforeMove, playback.run.world)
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
  appliesTo: (simulation) => 'sound' in simulation,
  ToolButton: MuteButton,
} satisfies Addon
