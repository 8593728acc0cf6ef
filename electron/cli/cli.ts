import addOdds from './commands/odds'
import addReplay from './commands/replay'
import addStudy from './commands/study'
import addTrials from './commands/trials'
import { ownArguments, programWithOpen } from './open'
import { endQuietlyWhenReaderStops, exitCodeAfter } from './output'

/** These need no display. */
const COMMANDS = [addOdds, addReplay, addStudy, addTrials]

/** The `tickworld` command. The `open` forms are checked here, before the app is started. */
export async function runCommandLine(
  allArgs: readonly string[],
  startApp: () => Promise<void>,
): Promise<void> {
  endQuietlyWhenReaderStops()
  const program = programWithOpen(startApp)
  for (const addCommand of COMMANDS) addCommand(program)
  try {
    const args = ownArguments(allArgs)
    await (args.length === 0 ? startApp() : program.parseAsync(args, { from: 'user' }))
  } catch (error) {
    process.exitCode = exitCodeAfter(error)
  }
}
