import { useWindowEvent } from '../../../ui/useWindowEvent'

/** A fresh press of a key, wherever the focus is. */
export function useKey(listener: (event: KeyboardEvent) => void): void {
  useWindowEvent('keydown', (event) => event.repeat || listener(event))
}
