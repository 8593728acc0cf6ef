import type { Command } from 'commander'
import { InputError } from '../../../renderer/domain/errors'
import { matchName, quoted } from '../../../renderer/domain/words'
import type { Assignment } from '../../../renderer/programs/core/assignment'
import { startOption } from '../options'

export interface CheckOptions {
  readonly gradescope?: string
  readonly zipEncoding?: string
  readonly start?: string
}

/**
 * Programs run only inside the app, so the command line starts the app to do the checking. `check`
 * gets a built-in assignment, or the path of an assignment's file.
 */
export default function addCheck(
  program: Command,
  assignments: readonly Assignment[],
  check: (assignment: Assignment | string, paths: string[], options: CheckOptions) => Promise<void>,
): void {
  const ids = assignments.map(({ id }) => id)
  const allowed = `${ids.join(', ')}, or an assignment’s .json file`
  const listed = assignments.map(({ id, title }) => `  ${id.padEnd(10)}the ${title}`)
  const command = program
    .command('check')
    .usage('[options] <ASSIGNMENT> <PATH...>')
    .description('print a row for each check of each student’s program, without a display')
    .argument('<ASSIGNMENT>', allowed)
    .argument('<PATH...>', 'program files, folders or zips of submissions, or patterns')
    .option('--gradescope <FILE>', 'also write one submission’s results.json')
    .option('--zip-encoding <NAME>', 'the encoding of names in zips that declare none, as euc-kr')
    .addOption(startOption())
    .addHelpText('after', ['', 'Built-in assignments:', ...listed].join('\n'))
    .action((name: string, paths: string[], options: CheckOptions) => {
      const builtIn = assignments.find(({ id }) => id === matchName(ids, name))
      if (!builtIn && !/[./\\]/.test(name))
        throw new InputError(`There is no assignment ${quoted(name)}. Name ${allowed}.`)
      return check(builtIn ?? name, paths, options)
    })
  // `check help race` was released. Commander's own help command knows only subcommands.
  command
    .command('help [ASSIGNMENT]')
    .description('show this help')
    .action(() => command.help())
}
