import { useEffect, useRef, type RefObject } from 'react'
import { Store } from './store'

/** A native or HTML dialog is open, so scenes wait. */
export const isBehindDialog = new Store(false)

/** For a `dialog` element that is modal for as long as it is there. */
export function useModal(): RefObject<HTMLDialogElement | null> {
  const dialog = useRef<HTMLDialogElement>(null)
  useEffect(() => {
    dialog.current?.showModal()
    isBehindDialog.set(true)
    return () => isBehindDialog.set(false)
  }, [])
  return dialog
}
