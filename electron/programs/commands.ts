// The commands that run students' programs, inside the app.
import { app } from 'electron'
import { ASSIGNMENTS } from '../../renderer/programs/assignments'
import addCheck from '../cli/commands/check'
import addPage from '../cli/commands/page'
import addRun from '../cli/commands/run'
import { programWithOpen } from '../cli/open'
import { exitOnBrokenPipe } from '../cli/output'
import { addOutputOption } from '../cli/output-file'
import { restrictPages } from '../security'
import { checkPrograms } from './check-command'
import { exitWhenStopped } from './headless'
import { programHost } from './host'
import { runProgram } from './run-command'

/** Returns the exit code. */
export async function runProgramCommand(args: readonly string[]): Promise<number> {
  exitOnBrokenPipe()
  exitWhenStopped()
  app.dock?.hide()
  const program = programWithOpen(() => {})
  addCheck(program, ASSIGNMENTS, checkPrograms)
  addRun(program, runProgram)
  addPage(program, { host: programHost })
  if (args[0] === 'page') await app.whenReady().then(restrictPages)
  program.commands.filter((one) => one.name() === 'check').forEach(addOutputOption)
  await program.parseAsync(args, { from: 'user' })
  // Electron's exit does not wait for a pipe.
  for (const stream of [process.stdout, process.stderr])
    await new Promise((resolve) => stream.write('', resolve))
  return Number(process.exitCode ?? 0)
}
