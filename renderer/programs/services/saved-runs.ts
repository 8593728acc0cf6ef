import { RUN_EXTENSION } from '../../domain/engine/run-file'
import { InputError, messageOf } from '../../domain/errors'
import { saveAs } from '../../services/files'
import type { HostWindow } from '../../services/host'
import {
  isPlainPath,
  readProgramRun,
  writeProgramRun,
  type ProgramRecording,
} from '../core/program-run-file'
import { isProgramName, stemOf, whyNotRun, maxSourceBytes } from './file-names'
import type { ProgramFiles, Submission } from './program-host'
import { usedFiles } from './used-files'

/** The program in a saved run. Its files stay in memory, and nothing is unpacked to the disk. */
export function submissionOfRun(name: string, text: string): Submission {
  try {
    const { main, files, recording } = readProgramRun(text)
    if (!isProgramName(main)) throw new Error(`${main} cannot be run: ${whyNotRun(main)}.`)
    for (const [path, { length }] of files)
      if (isProgramName(path) && length > maxSourceBytes(path))
        throw new Error(`${path} is larger than the limit of ${maxSourceBytes(path) / 1e6} MB.`)
    return { student: name, file: name, main, recording, read: () => Promise.resolve(files) }
  } catch (error) {
    throw new InputError(`${name} could not be opened. ${messageOf(error)}`)
  }
}

/** Whatever else lies in the folder may be private, and so is not sent. */
export function filesToSend(
  all: ProgramFiles,
  main: string,
  { inputs, entry = '' }: ProgramRecording,
): ReturnType<typeof usedFiles> {
  const typed = inputs.filter(({ type }) => type === 'line' || type === 'entry')
  const used = usedFiles(all, main, [entry, ...typed.map(({ text }) => text)].join('\n'))
  return new Map([...used].filter(([path]) => path === main || isPlainPath(path)))
}

/** Returns the file's name and what it holds, or nothing if the user cancels. */
export async function saveRun(
  window: HostWindow,
  all: ProgramFiles,
  main: string,
  recording: ProgramRecording,
): Promise<{ name: string; paths: string[] } | undefined> {
  const files = filesToSend(all, main, recording)
  let text: string
  try {
    text = writeProgramRun({ main, files, recording })
  } catch (error) {
    throw new InputError(`The run could not be saved. ${messageOf(error)}`)
  }
  const suggested = `${stemOf(main)}-${recording.seed}${RUN_EXTENSION}`
  const name = await saveAs(window, { title: 'Save the run', name: suggested }, text)
  return name === undefined ? undefined : { name, paths: [...files.keys()] }
}
