import { InputError } from '../../renderer/domain/errors'
import addCheck from './commands/check'
import addOdds from './commands/odds'
import addPage from './commands/page'
import addReplay from './commands/replay'
import addRun from './commands/run'
import addStudy from './commands/study'
import addTrials from './commands/trials'
import { ownArguments, programWithOpen } from './open'
import { exitOnBrokenPipe, exitCodeAfter } from './output'
import { addOutputOption } from './output-file'
import { checkForSwallowedOptions, commaHint } from './powershell'
import { forElectron, HEADLESS } from './switches'

/** These need no display. */
const COMMANDS = [addOdds, addReplay, addStudy, addTrials]
/** Every other command prints CSV. */
const WITHOUT_CSV = new Set(['open', 'page', 'run'])

/** The `tickworld` command. The `open` forms are checked here, before the app is started. */
export async function runCommandLine(
  allArgs: readonly string[],
  startElectron: (args: string[]) => Promise<void>,
): Promise<void> {
  exitOnBrokenPipe()
  const startApp = (): Promise<void> => startElectron(forElectron(allArgs))
  const program = programWithOpen(startApp)
  // Loaded only for this command, so that it does not slow the others' start.
  const list = allArgs.includes('check') && (await import('../../renderer/programs/assignments'))
  const startHeadless = (): Promise<void> => startElectron(forElectron([...HEADLESS, ...allArgs]))
  addRun(program, startHeadless)
  addCheck(program, list ? list.ASSIGNMENTS : [], startHeadless)
  addPage(program, { startApp: startHeadless })
  for (const addCommand of COMMANDS) addCommand(program)
  program.commands.filter((one) => !WITHOUT_CSV.has(one.name())).forEach(addOutputOption)
  try {
    checkForSwallowedOptions(program, process.env)
    const args = ownArguments(allArgs)
    await (args.length === 0 ? startApp() : program.parseAsync(args, { from: 'user' }))
  } catch (error) {
    process.exitCode = exitCodeAfter(error)
    const hint = error instanceof InputError && commaHint(allArgs)
    if (hint) console.error(hint)
  }
}
