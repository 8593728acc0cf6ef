// A program's saved run: its files, its script and a moment. Anybody may have written the file.
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js'
import { utf8fromStringLoose, utf8toStringLoose } from '@exodus/bytes/utf8.js'
import * as z from 'zod'
import { MAX_SEED } from '../../domain/engine/random'
import { PROGRAM_RUN_FORMAT, RUN_LIMITS } from '../../domain/engine/run-file'
import { explainIssue } from '../../domain/engine/run-reader'
import { InputError } from '../../domain/errors'
import { readVersioned, writeVersioned } from '../../domain/versioned'
import { quoted } from '../../domain/words'
import { FILE_LIMITS } from './limits'
import { programInput, programScript } from './messages'
import { areSameBytes } from './source-text'

type FileBytes = Uint8Array<ArrayBuffer>

const listOf = <Item>(item: z.ZodType<Item>, limit: number, noun: string): z.ZodType<Item[]> =>
  z.array(z.unknown()).max(limit, `past the limit of ${limit} ${noun}`).pipe(z.array(item))

/** How a program was played, and where its window opens. */
export const programRecording = programScript.extend({
  seed: z.int().min(0).max(MAX_SEED),
  inputs: listOf(programInput, RUN_LIMITS.inputs, 'inputs').readonly(),
  moment: z.object({
    frame: z.int().min(0).max(RUN_LIMITS.ticks, `past the limit of ${RUN_LIMITS.ticks} frames`),
    step: z.int().min(0).optional(),
  }),
})

export type ProgramRecording = z.infer<typeof programRecording>

export interface SavedProgramRun {
  readonly main: string
  readonly files: ReadonlyMap<string, FileBytes>
  readonly recording: ProgramRecording
}

const storedFile = z.union([
  z.object({ path: z.string(), text: z.string() }),
  z.object({ path: z.string(), base64: z.string() }),
])
const contents = programRecording.extend({
  main: z.string(),
  files: listOf(storedFile, FILE_LIMITS.folderFiles, 'files'),
})

/** Whether a path stays inside its folder on every system, and names nothing hidden. */
export function isPlainPath(path: string): boolean {
  const isPlain = (name: string): boolean => /^(?!\.| *$)[^\\:\p{Cc}]{1,200}$/u.test(name)
  return path.length <= 1000 && path.split('/').every(isPlain)
}

/** A file's text, if writing that as UTF-8 gives the very same bytes. */
export function exactTextOf(bytes: FileBytes): string | undefined {
  const text = utf8toStringLoose(bytes)
  return !text.includes('\0') && areSameBytes(bytes, utf8fromStringLoose(text)) ? text : undefined
}

function stored([path, bytes]: [string, FileBytes]): z.infer<typeof storedFile> {
  const text = exactTextOf(bytes)
  return text === undefined ? { path, base64: toBase64(bytes) } : { path, text }
}

function bytesOf(file: z.infer<typeof storedFile>): FileBytes {
  try {
    return 'text' in file ? utf8fromStringLoose(file.text) : fromBase64(file.base64)
  } catch {
    throw new InputError(`Its copy of ${quoted(file.path)} is damaged.`)
  }
}

/** Throws an InputError that names the cause. */
export function readProgramRun(text: string): SavedProgramRun {
  const parsed = contents.safeParse(readVersioned(PROGRAM_RUN_FORMAT, text))
  if (!parsed.success) throw new InputError(explainIssue(parsed.error))
  const { main, files: listed, ...recording } = parsed.data
  const paths = listed.map(({ path }) => path)
  for (const [at, path] of paths.entries()) {
    if (!isPlainPath(path))
      throw new InputError(`${quoted(path)} is not a plain path inside the program’s folder.`)
    if (paths.indexOf(path) < at || paths.some((other) => other.startsWith(`${path}/`)))
      throw new InputError(`It holds ${quoted(path)} twice.`)
  }
  if (!paths.includes(main) || main.includes('/'))
    throw new InputError(`Its main file, ${quoted(main)}, is not at the top of its files.`)
  const early = recording.inputs.findIndex(
    ({ frame }, at) => frame < (recording.inputs[at - 1]?.frame ?? 0),
  )
  if (early >= 0) throw new InputError(`Input ${early + 1} comes before the one above it.`)
  return { main, files: new Map(listed.map((file) => [file.path, bytesOf(file)])), recording }
}

/** It writes no file that `readProgramRun` would refuse. */
export function writeProgramRun({ main, files, recording }: SavedProgramRun): string {
  const text = writeVersioned(PROGRAM_RUN_FORMAT, {
    main,
    ...recording,
    files: [...files].map(stored),
  })
  if (utf8fromStringLoose(text).length > RUN_LIMITS.bytes)
    throw new InputError(
      `With its pictures, it is larger than the limit of ${RUN_LIMITS.bytes / 1e6} MB.`,
    )
  readProgramRun(text)
  return text
}
