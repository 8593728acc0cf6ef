import { useEffect } from 'react'
import { isRunFileName, RUN_LIMITS } from '../domain/engine/run-file'
import { isHandInName } from '../domain/programs/names'
import { call, openHandIns } from '../host/requests'
import { attempt } from './toasts'

async function openRun(file: File): Promise<void> {
  if (file.size > RUN_LIMITS.bytes) {
    throw new Error(`${file.name} is larger than the limit of ${RUN_LIMITS.bytes / 1e6} MB.`)
  }
  await call('runs:openDropped', {
    name: file.name,
    bytes: new Uint8Array(await file.arrayBuffer()),
  })
}

/** The programs, folders and zips of a drop. */
export function handInsIn(data: DataTransfer | null): File[] {
  return [...(data?.items ?? [])].flatMap((item) => {
    const file = item.getAsFile()
    return file && (isHandInName(file.name) || item.webkitGetAsEntry()?.isDirectory) ? file : []
  })
}

/** A run file, a program or a class opens when it is dropped on any window. */
export function useFileDrop(): void {
  useEffect(() => {
    const stop = new AbortController()
    function onDrop(event: DragEvent): void {
      event.preventDefault()
      for (const file of event.dataTransfer?.files ?? []) {
        if (isRunFileName(file.name)) attempt(() => openRun(file))
      }
      const handIns = handInsIn(event.dataTransfer)
      if (handIns.length > 0) attempt(() => openHandIns(handIns))
    }
    addEventListener('dragover', (event) => event.preventDefault(), { signal: stop.signal })
    addEventListener('drop', onDrop, { signal: stop.signal })
    return () => stop.abort()
  }, [])
}
