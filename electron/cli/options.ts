import { Help, Option } from 'commander'
import { seedField } from '../../renderer/domain/engine/fields'
import {
  paramCells,
  valueFromText,
  type Params,
  type ParamSet,
} from '../../renderer/domain/engine/params'
import type { Simulation } from '../../renderer/domain/engine/simulation'
import { InputError } from '../../renderer/domain/errors'
import { quoted } from '../../renderer/domain/words'

export type Pairs = readonly (readonly [string, string])[]

/** A repeatable NAME=VALUE option, which gives `Pairs`. */
export function pairsOption(flag: string, shape: string, help: string): Option {
  return new Option(`${flag} <${shape}>`, help)
    .default([], 'none')
    .argParser((text, earlier: Pairs): Pairs => {
      const at = text.indexOf('=')
      if (at < 1) throw new InputError(`${flag} takes ${shape}, not ${quoted(text)}.`)
      return [...earlier, [text.slice(0, at), text.slice(at + 1)]]
    })
}

export function setOption(): Option {
  return pairsOption('--set', 'NAME=VALUE', 'set a parameter; repeatable')
}

export function spriteOption(): Option {
  return pairsOption('--sprite', 'SLOT=FILE', 'show a picture on a character; repeatable')
}

export function seedOption(): Option {
  return new Option('--seed <N>', 'the seed').argParser((text) =>
    valueFromText('--seed', seedField, text),
  )
}

export function startOption(): Option {
  return new Option('--start <EXPR>', 'the expression that starts a program, where it needs one')
}

/** The end of a command's help: what `--set` takes for each of these simulations. */
export function parameterHelp(
  simulations: readonly Simulation[],
  setOf: (simulation: Simulation) => ParamSet<Params>,
): string {
  const help = new Help()
  const widest = Math.max(...simulations.map(({ id }) => id.length))
  const lines = simulations.map((simulation) => {
    const set = setOf(simulation)
    const pairs = Object.entries(paramCells(set, set.defaults)).map((pair) => pair.join('='))
    return help.formatItem(simulation.id, widest, pairs.join(' '), help)
  })
  return ['', 'Parameters for --set, with their defaults:', ...lines].join('\n')
}
