import { useEffect } from 'react'
import { isRunFileName, RUN_LIMITS } from '../domain/engine/run-file'
import { call } from '../host/requests'
import { attempt } from './toasts'

async function open(file: File): Promise<void> {
  if (file.size > RUN_LIMITS.bytes) {
    throw new Error(`${file.name} is larger than the limit of ${RUN_LIMITS.bytes / 1e6} MB.`)
  }
  await call('runs:openDropped', {
    name: file.name,
    bytes: new Uint8Array(await file.arrayBuffer()),
  })
}

/** A run file opens when it is dropped on any window. */
export function useRunDrop(): void {
  useEffect(() => {
    const stop = new AbortController()
    function onDrop(event: DragEvent): void {
      event.preventDefault()
      for (const file of event.dataTransfer?.files ?? []) {
        if (isRunFileName(file.name)) attempt(() => open(file))
      }
    }
    addEventListener('dragover', (event) => event.preventDefault(), { signal: stop.signal })
    addEventListener('drop', onDrop, { signal: stop.signal })
    return () => stop.abort()
  }, [])
}
