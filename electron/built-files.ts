import { readFile } from 'node:fs/promises'
import { join } from 'node:path'

/** The bundler puts this code in out/main, or in a folder of chunks below it. */
const OUT = import.meta.dirname.replace(/main([\\/]chunks)?$/, '')

export function readBuiltFile(...path: string[]): Promise<string> {
  return readFile(join(OUT, ...path), 'utf8')
}
