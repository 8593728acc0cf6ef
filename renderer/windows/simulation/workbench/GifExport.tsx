import type { ReactNode } from 'react'
import { call } from '../../../host/requests'
import type { AddonProps } from '../../../stage/addon'
import { GifDialog } from '../../../workbench/GifDialog'
import { confirmSaved } from '../../../ui/toasts'
import { film } from './film'
import { exportingGif } from './sharing'

export default function GifExport({ playback }: AddonProps): ReactNode {
  return (
    <GifDialog
      film={(signal, onProgress) => film(playback, signal, onProgress)}
      save={(bytes) => confirmSaved(call('runs:savePicture', { kind: 'gif', bytes }))}
      onClose={() => exportingGif.set(false)}
    />
  )
}
