import { useEffect, useRef, useState, type ReactNode } from 'react'
import { call } from '../../../host/requests'
import type { AddonProps } from '../../../stage/addon'
import { attempt, confirmSaved } from '../../../ui/toasts'
import { film } from './film'
import { exportingGif } from './sharing'
import './workbench.css'

const close = (): void => exportingGif.set(false)

/** Modal, since an input in the scene would change the run that is being filmed. */
export default function GifExport({ playback }: AddonProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null)
  const [progress, setProgress] = useState(0)

  useEffect(() => {
    const cancel = new AbortController()
    dialog.current?.showModal()
    attempt(async () => {
      const bytes = await film(playback, cancel.signal, setProgress).finally(close)
      if (bytes) await confirmSaved(call('runs:savePicture', { kind: 'gif', bytes }))
    })
    return () => cancel.abort()
  }, [playback])

  return (
    <dialog ref={dialog} className="card gif-export" aria-label="Making the GIF" onClose={close}>
      <label className="row">
        Making the GIF <progress value={progress} />
      </label>
      <button onClick={close}>Cancel</button>
    </dialog>
  )
}
