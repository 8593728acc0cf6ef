import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { createInterface } from 'node:readline/promises'
import { PassThrough } from 'node:stream'
import type { Command } from 'commander'
import { InputError } from '../../renderer/domain/errors'
import { lockedMessage } from '../../renderer/services/file-errors'
import { writeUserFile } from '../../renderer/services/files'
import { fileAt } from '../disk'
import { redirectOutput } from './output'

/** In `replay --output *.tickworld`, a shell would make the first submission the output. */
function checkOutput(path: string, inputs: readonly string[]): void {
  if (inputs.some((input) => resolve(input) === resolve(path)) && existsSync(path))
    throw new InputError(`${path} is read by this command. Give --output another name.`)
  if (existsSync(path) && !/\.(csv|txt)$/i.test(path))
    throw new InputError(`${path} exists, and --output replaces only a .csv or .txt file.`)
}

async function askToClose(path: string): Promise<boolean> {
  if (!process.stdin.isTTY) return false
  const terminal = createInterface({
    input: process.stdin,
    output: process.stderr,
    terminal: false,
  })
  await terminal.question(`${lockedMessage(path)} Then press Enter. `)
  terminal.close()
  return true
}

/** Sends what is printed to a file, all or nothing. Gives the function that finishes it. */
function redirectToFile(path: string): () => Promise<void> {
  const text = new PassThrough({ encoding: 'utf8' })
  const file = { ...fileAt(path, { onLocked: () => askToClose(path) }), name: path }
  let saved: Promise<void> | undefined
  // Begun by the first text, so that a command with nothing to print replaces nothing.
  redirectOutput(async (chunk) => {
    if (chunk === '') return
    saved ??= writeUserFile(file, text)
    await Promise.race([saved, new Promise((done) => text.write(chunk, done))])
  })
  // A signal alone would end the process without removing the unfinished file.
  process.once('SIGINT', () => process.exit(130)).once('SIGTERM', () => process.exit(143))
  return async () => {
    text.end()
    await saved
  }
}

/** Gives a command, or each one below it, `--output FILE`. Windows PowerShell's `>` writes UTF-16. */
export function addOutputOption(command: Command): void {
  const isGroup = command.commands.length > 0 && command.registeredArguments.length === 0
  if (isGroup) return command.commands.forEach(addOutputOption)
  let finish: (() => Promise<void>) | undefined
  command
    .option('--output <FILE>', 'write the CSV to a file, in UTF-8')
    .hook('preAction', () => {
      const { output } = command.opts<{ output?: string }>()
      if (output === undefined) return
      checkOutput(output, command.args)
      finish = redirectToFile(output)
    })
    .hook('postAction', () => finish?.())
}
