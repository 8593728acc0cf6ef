import type { Command } from 'commander'
import type { Assignment } from '../../../renderer/programs/core/assignment'

export interface CheckOptions {
  readonly gradescope?: string
  readonly zipEncoding?: string
}

/** Programs run only inside the app, so the command line starts the app to do the checking. */
export default function addCheck(
  program: Command,
  assignments: readonly Assignment[],
  check: (assignment: Assignment, paths: string[], options: CheckOptions) => Promise<void>,
): void {
  const command = program
    .command('check')
    .description('check students’ programs, without a display')
  for (const assignment of assignments)
    command
      .command(assignment.id)
      .description(`print a row for each check of each ${assignment.title}`)
      .argument('<PATH...>', 'program files, folders or zips of submissions, or patterns')
      .option('--gradescope <FILE>', 'also write one submission’s results.json')
      .option('--zip-encoding <NAME>', 'the encoding of names in zips that declare none, as euc-kr')
      .action((paths: string[], options: CheckOptions) => check(assignment, paths, options))
}
