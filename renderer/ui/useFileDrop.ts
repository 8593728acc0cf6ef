import { isRunFileName, RUN_LIMITS } from '../domain/engine/run-file'
import { call, openSubmissions } from '../host/requests'
import { attempt } from './toasts'
import { useWindowEvent } from './useWindowEvent'

const END_BYTES = 20_000

/** A run, a study or an assignment, by its name. */
export function opensByDrop({ name }: File): boolean {
  return isRunFileName(name) || name.toLowerCase().endsWith('.json')
}

async function open(file: File): Promise<void> {
  const ends = await new Blob([file.slice(0, END_BYTES), file.slice(-END_BYTES)]).text()
  if (await call('droppedFiles:isAssignment', ends)) return openSubmissions([file])
  if (file.size > RUN_LIMITS.bytes) {
    throw new Error(`${file.name} is larger than the limit of ${RUN_LIMITS.bytes / 1e6} MB.`)
  }
  await call(isRunFileName(file.name) ? 'runs:openDropped' : 'study:openDropped', {
    name: file.name,
    bytes: new Uint8Array(await file.arrayBuffer()),
  })
}

/** Some programs are known only by their text. A folder has none. */
async function beginningOf(file: File): Promise<{ name: string; text: string }> {
  const text = file.slice(0, END_BYTES).text()
  return { name: file.name, text: await text.catch(() => '') }
}

/** The programs, folders and zips of a drop. Call it during the event, while the data is readable. */
export async function submissionsIn(data: DataTransfer | null): Promise<File[]> {
  const dropped = [...(data?.items ?? [])].flatMap((item) => {
    const file = item.getAsFile()
    return file ? { file, isFolder: item.webkitGetAsEntry()?.isDirectory } : []
  })
  const beginnings = await Promise.all(dropped.map(({ file }) => beginningOf(file)))
  const isSubmission = await call('droppedFiles:areSubmissions', beginnings)
  return dropped.flatMap(({ file, isFolder }, at) => (isFolder || isSubmission[at] ? file : []))
}

/** A run, a study, a program or a class opens when it is dropped on any window. */
export function useFileDrop(): void {
  useWindowEvent('dragover', (event) => event.preventDefault())
  useWindowEvent('drop', (event) => {
    event.preventDefault()
    const found = submissionsIn(event.dataTransfer)
    const files = [...(event.dataTransfer?.files ?? [])].filter(opensByDrop)
    attempt(async () => {
      const submissions = await found
      // Files that come with a program are that program's.
      if (submissions.length > 0) await openSubmissions(submissions)
      else for (const file of files) attempt(() => open(file))
    })
  })
}
