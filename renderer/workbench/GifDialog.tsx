import { useEffect, useEffectEvent, useState, type ReactNode } from 'react'
import { useModal } from '../ui/dialogs'
import { attempt } from '../ui/toasts'
import './workbench.css'

type Gif = Uint8Array<ArrayBuffer>

interface GifDialogProps {
  /** Gives undefined if it is cancelled. */
  film: (signal: AbortSignal, onProgress: (share: number) => void) => Promise<Gif | undefined>
  save: (bytes: Gif) => Promise<void>
  onClose: () => void
}

/** Modal, since an input in the scene would change the run that is being filmed. */
export function GifDialog({ film, save, onClose }: GifDialogProps): ReactNode {
  const dialog = useModal()
  const [progress, setProgress] = useState(0)
  const make = useEffectEvent(async (signal: AbortSignal) => {
    const bytes = await film(signal, setProgress).finally(onClose)
    if (bytes) await save(bytes)
  })

  useEffect(() => {
    const cancel = new AbortController()
    attempt(() => make(cancel.signal))
    return () => cancel.abort()
  }, [])

  return (
    <dialog ref={dialog} className="card gif-export" aria-label="Making the GIF" onClose={onClose}>
      <label className="row">
        Making the GIF <progress value={progress} />
      </label>
      <button onClick={onClose}>Cancel</button>
    </dialog>
  )
}
