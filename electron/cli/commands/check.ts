import type { Command } from 'commander'

export interface CheckOptions {
  readonly gradescope?: string
}

/** Python runs only inside the app. So the command line starts that, and the app does the checking. */
export default function addCheck(
  program: Command,
  check: (places: string[], options: CheckOptions) => Promise<void>,
): void {
  program
    .command('check')
    .description('judge students’ Python programs, without a display')
    .command('race')
    .description('print a row for each of the twelve checks of each horse race')
    .argument('<PATH...>', '.py files, folders or zips of hand-ins, or patterns')
    .option('--gradescope <FILE>', 'also write one hand-in’s results.json')
    .action(check)
}
