// `tickworld check`, inside the app.
import { app } from 'electron'
import { InputError, messageOf } from '../../renderer/domain/errors'
import {
  gradescopeJson,
  VERDICTS_HEADER,
  verdictsCsv,
  type Judged,
} from '../../renderer/programs/core/verdict-files'
import { skipped, unjudged, type Verdict } from '../../renderer/programs/core/verdicts'
import { writeUserFile } from '../../renderer/services/files'
import { Checker } from '../../renderer/programs/services/Checker'
import { withoutModules } from '../../renderer/programs/services/find-submissions'
import type { HandIn } from '../../renderer/programs/services/program-host'
import addCheck, { type CheckOptions } from '../cli/commands/check'
import { placesAt } from '../cli/files'
import { programWithOpen } from '../cli/open'
import { complain, endQuietlyWhenReaderStops, print } from '../cli/output'
import { offerOutputFile } from '../cli/output-file'
import { fileAt } from '../disk'
import { harden } from '../security'
import { machine } from './host'

/** A place that gives nothing is reported, and stops no other. */
async function handInsIn(given: readonly string[], faults: string[]): Promise<readonly HandIn[]> {
  const found: HandIn[] = []
  const note = (error: unknown): [] => (faults.push(messageOf(error)), [])
  for (const pattern of given)
    for (const place of await placesAt(pattern).catch(note))
      found.push(...(await machine.handInsAt(place).catch(note)))
  return withoutModules(found)
}

function writeResults(path: string, handIn: Judged, verdicts: Verdict[]): Promise<void> {
  const file = { ...fileAt(path, { makesFolders: true }), name: path }
  return writeUserFile(file, gradescopeJson(handIn, verdicts))
}

async function checkRaces(places: string[], { gradescope }: CheckOptions): Promise<void> {
  if (gradescope !== undefined && !/\.json$/i.test(gradescope))
    throw new InputError(`--gradescope names the .json file to write, and not ${gradescope}.`)
  const faults: string[] = []
  const handIns = await handInsIn(places, faults)
  faults.forEach(complain)
  if (gradescope && handIns.length > 1)
    throw new InputError(`--gradescope takes one hand-in, and here are ${handIns.length}.`)
  // Without results, Gradescope would tell the student only that its autograder broke.
  if (gradescope && handIns.length === 0)
    await writeResults(gradescope, { file: '', main: '' }, unjudged(skipped(faults.join(' '))))
  if (handIns.length === 0) return

  await print(VERDICTS_HEADER)
  await app.whenReady()
  harden()
  /** Rows that wait for those before them. */
  const ready = new Map<number, string>()
  let next = 0
  await new Checker(machine).check(handIns, async (handIn, verdicts) => {
    if (gradescope) await writeResults(gradescope, handIn, verdicts)
    ready.set(handIns.indexOf(handIn), verdictsCsv(handIn, verdicts))
    let due = ''
    for (; ready.has(next); ready.delete(next++)) due += ready.get(next)
    await print(due)
  })
}

/** Gives the exit code. */
export async function runCheckCommand(args: readonly string[]): Promise<number> {
  endQuietlyWhenReaderStops()
  app.dock?.hide()
  const program = programWithOpen(() => {})
  addCheck(program, checkRaces)
  program.commands.filter((one) => one.name() === 'check').forEach(offerOutputFile)
  await program.parseAsync(args, { from: 'user' })
  // Electron's exit does not wait for a pipe.
  await new Promise((resolve) => process.stdout.write('', resolve))
  return Number(process.exitCode ?? 0)
}
