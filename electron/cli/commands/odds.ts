import type { Command } from 'commander'
import { roundedForCsv } from '../../../renderer/trials/core/summary-csv'
import { csvLines } from '../../../renderer/domain/csv'
import { paramsFromText } from '../../../renderer/domain/engine/params'
import { race } from '../../../renderer/simulations/race'
import { exactChances } from '../../../renderer/simulations/race/chances'
import { parameterHelp, setOption, type Pairs } from '../options'
import { print } from '../output'

function printOdds({ set, lengths }: { set: Pairs; lengths?: boolean }): Promise<void> {
  const { winner, ticks } = exactChances(paramsFromText(race.params, set))
  const rows = (lengths ? ticks : winner).map(({ value, chance }) => [value, roundedForCsv(chance)])
  return print(csvLines([[lengths ? 'ticks' : 'outcome', 'probability'], ...rows]))
}

export default function addOdds(program: Command): void {
  program
    .command('odds')
    .description('print the exact odds of the race, as CSV')
    .addOption(setOption())
    .option('--lengths', 'print the chance of each length of the race instead')
    .addHelpText('after', () => parameterHelp([race], ({ params }) => params))
    .action(printOdds)
}
