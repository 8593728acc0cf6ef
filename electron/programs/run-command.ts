// `tickworld run`, inside the app.
import { dirname, join } from 'node:path'
import { app } from 'electron'
import { InputError, messageOf } from '../../renderer/domain/errors'
import { escapeControls } from '../../renderer/domain/text'
import { counted } from '../../renderer/domain/words'
import { FrameBuffer, type ProgramFrame } from '../../renderer/programs/core/FrameBuffer'
import type { ProgramScript, SourceLocation } from '../../renderer/programs/core/messages'
import type { ProgramRecording } from '../../renderer/programs/core/program-run-file'
import { ProgramRun, type FrameSource } from '../../renderer/programs/core/ProgramRun'
import { playTimed, type TimedInput } from '../../renderer/programs/core/timed-inputs'
import { languageOf } from '../../renderer/programs/languages'
import { frameSourceOf } from '../../renderer/programs/services/frame-source'
import type { Submission } from '../../renderer/programs/services/program-host'
import { Sandbox } from '../../renderer/programs/services/Sandbox'
import { writeUserFile } from '../../renderer/services/files'
import { DEFAULT_FRAMES, type RunOptions } from '../cli/commands/run'
import { print, printNote } from '../cli/output'
import { fileAt } from '../disk'
import { restrictPages } from '../security'
import { programHost } from './host'

const EXIT_CODES = { done: 0, error: 1, limit: 3, unsupported: 3, endless: 3 }
const WAITS = { click: 'a click', key: 'a key', line: 'a typed line', event: 'the mouse or a key' }

/** In the form that editors read: `FILE:LINE: message`. */
function printAt(
  { file, main, recording }: Submission,
  location: SourceLocation | undefined,
  message: string,
): void {
  const onDisk = location && location.file !== main ? join(dirname(file), location.file) : file
  // A saved run holds its files, as a folder would.
  const path = recording && location ? join(file, location.file) : onDisk
  console.error(escapeControls(`${path}${location ? `:${location.line}` : ''}: ${message}`))
}

/** Says how the run ended, and returns the exit code. */
function report(
  submission: Submission,
  { end, tests, notes, waitingFor, number }: ProgramFrame,
): number {
  const failures = tests.filter(({ passed }) => !passed)
  for (const { location, message } of failures) printAt(submission, location, message)
  if (end && end.kind !== 'done') printAt(submission, end.stack.at(-1), end.message)
  notes.forEach(printNote)
  if (tests.length > 0)
    printNote(`${tests.length - failures.length} of ${counted(tests.length, 'test')} passed.`)
  if (waitingFor && !end) printNote(`It waits for ${WAITS[waitingFor]} at frame ${number}.`)
  return EXIT_CODES[end?.kind ?? 'done'] || Number(failures.length > 0)
}

/** The sandbox's page paints each reply, since this process has no canvas. */
function painted(source: FrameSource, sandbox: Sandbox): FrameSource {
  const paint = (reply: string): Promise<string> => sandbox.paint(reply).then(() => reply)
  return {
    start: (request) => source.start(request).then(paint),
    advance: (request) => source.advance(request).then(paint),
  }
}

async function savePicture(sandbox: Sandbox, path: string): Promise<void> {
  const png = await sandbox.picture()
  if (png.length === 0) throw new InputError(`It showed no picture, so ${path} was not written.`)
  await writeUserFile({ ...fileAt(path, { makesFolders: true }), name: path }, png)
}

export async function runProgram(
  path: string,
  inputs: readonly TimedInput[],
  { seed, frames, png, start }: RunOptions,
): Promise<void> {
  const [submission, ...others] = await programHost.findSubmissionsAt(path)
  if (!submission || others.length > 0)
    throw new InputError(`${path} holds ${others.length + 1} programs. Name one of them.`)
  const files = await submission.read()
  const language = languageOf(submission.main)
  if (!language) throw new InputError(`${path} holds no program that runs here.`)
  const { moment, ...saved }: ProgramScript & Partial<ProgramRecording> = submission.recording ?? {
    seed: 1,
    inputs: [],
  }
  if (moment && inputs.length > 0)
    throw new InputError('A saved run has its own inputs, so it takes no --click or --key.')
  await app.whenReady()
  restrictPages()
  const sandbox = new Sandbox(programHost)
  const source = frameSourceOf(sandbox, language, submission.main, files)
  // Only the latest frames are needed.
  const buffer = new FrameBuffer({ maxBytes: 1e6 })
  const run = new ProgramRun(
    png ? painted(source, sandbox) : source,
    { ...saved, seed: seed ?? saved.seed, entry: start ?? saved.entry },
    buffer,
  )
  const stopsAtMoment = moment && frames === undefined
  const count = stopsAtMoment
    ? moment.frame + 1
    : Math.max(1, (frames ?? DEFAULT_FRAMES) + Number(language.hasSetupFrame ?? false))
  for await (const { printed } of playTimed(run, inputs, count))
    if (printed) await print(process.stdout.isTTY ? escapeControls(printed) : printed)
  process.exitCode = report(submission, buffer.last)
  if (stopsAtMoment && run.hasMoreFrames)
    printNote(`It stopped at frame ${moment.frame}, where it was saved. --frames plays further.`)
  if (start !== undefined && !buffer.last.start && buffer.last.end?.kind !== 'error')
    printNote(`A ${language.name} program starts by itself, so --start did nothing.`)
  if (png)
    await savePicture(sandbox, png).catch((error: unknown) => {
      printNote(
        error instanceof InputError
          ? messageOf(error)
          : `${png} was not written. ${messageOf(error)}`,
      )
      process.exitCode ||= 1
    })
}
