// `2htdp/batch-io`, on the files beside the program. What it writes lasts only for the run.
import { utf8fromStringLoose, utf8toStringLoose } from '@exodus/bytes/utf8.js'
import Papa from 'papaparse'
import { MissingFeature, ProgramError } from '../errors'
import type { BuiltIn } from '../evaluator/procedures'
import { parseNumber } from '../numbers/notation'
import type { RacketHost } from '../program/host'
import { toList, type Value } from '../values'
import { ANY, STRING, SYMBOL } from './contracts'
import { demand, primitive } from './define'

function tidyPath(path: string): string {
  return path
    .split(/[/\\]/)
    .filter((part) => part !== '.')
    .join('/')
}

export function readFile(who: string, path: string, { files }: RacketHost): Uint8Array {
  const file = files.get(tidyPath(path))
  if (file) return file
  if (file === null)
    throw new MissingFeature(`Tickworld left out ${path}, because the folder is too large.`)
  throw new ProgramError(`${who}: could not find the file ${path}`)
}

function wordsOf(text: string): string[] {
  return text.match(/\S+/g) ?? []
}

function linesOf(text: string): string[] {
  return text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/)
}

export function filePrimitives(host: RacketHost): BuiltIn[] {
  const reader = (name: string, convert: (text: string) => Value): BuiltIn =>
    primitive(name, [ANY], (path) => {
      if (SYMBOL.accept(path)) throw new MissingFeature(`Tickworld’s ${name} reads only files.`)
      return convert(utf8toStringLoose(readFile(name, demand(name, STRING, path), host)))
    })
  const byLine = (name: string, convert: (word: string) => Value): BuiltIn =>
    reader(name, (text) => toList(linesOf(text).map((line) => toList(wordsOf(line).map(convert)))))
  return [
    primitive('file-exists?', [STRING], (path) => host.files.get(tidyPath(path)) !== undefined),
    reader('read-file', (text) => text.replace(/\n+$/, '')),
    reader('read-1strings', (text) => toList(Array.from(text.replace(/\n+$/, '')))),
    reader('read-lines', (text) => toList(linesOf(text))),
    reader('read-words', (text) => toList(wordsOf(text))),
    byLine('read-words/line', (word) => word),
    byLine('read-words-and-numbers/line', (word) => parseNumber(word, 'inexact') ?? word),
    reader('read-csv-file', (text) => {
      const { data } = Papa.parse<string[]>(text, { delimiter: ',', skipEmptyLines: true })
      return toList(data.map((row) => toList(row.map((cell) => cell.trim()))))
    }),
    primitive('write-file', [ANY, STRING], (path, text) => {
      if (SYMBOL.accept(path)?.name === 'stdout') host.print(text)
      else
        host.files.set(tidyPath(demand('write-file', STRING, path, 0)), utf8fromStringLoose(text))
      return path
    }),
  ]
}
