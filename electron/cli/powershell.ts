import type { Command } from 'commander'
import { InputError } from '../../renderer/domain/errors'

function optionsOf(command: Command): string[] {
  return [...command.options.map((one) => one.name()), ...command.commands.flatMap(optionsOf)]
}

/**
 * With an older npm, PowerShell drops the `--` of `npm start -- odds --lengths`. npm then keeps our
 * options as settings of its own, and the command would run without them.
 */
export function checkForSwallowedOptions(program: Command, env: NodeJS.ProcessEnv): void {
  if (env.npm_lifecycle_event !== 'start') return
  const kept = optionsOf(program).find((name) => env[`npm_config_${name.replaceAll('-', '_')}`])
  if (kept)
    throw new InputError(
      `npm took --${kept} for its own. Write -- after "npm start", and in PowerShell write npm.cmd for npm.`,
    )
}

/** A hint to add to an error, if a value such as 2,5 seems to have arrived as "2 5". */
export function commaHint(args: readonly string[]): string | undefined {
  return args.some((arg) => /^(\w+=)?[\d:.-]*\d \d/.test(arg))
    ? 'PowerShell turns a comma into a space, unless you put the value in quotes.'
    : undefined
}
