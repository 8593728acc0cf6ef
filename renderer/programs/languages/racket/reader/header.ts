// A file's first lines choose its language level, and can name libraries.
import { MissingFeature } from '../errors'
import { SyntaxReader } from './reader'
import { headOf, literalOf, partsOfForm, type Syntax } from './syntax'

/** Each level has all that the ones before it have. */
export const LEVEL = { beginner: 0, abbreviations: 1, intermediate: 2, lambda: 3 } as const
export type LanguageLevel = (typeof LEVEL)[keyof typeof LEVEL]

export interface RacketHeader {
  /** There is none if the file does not say. */
  readonly level?: LanguageLevel
  /** What would follow `require`, for each library that was added in DrRacket's menu. */
  readonly teachpacks: readonly Syntax[]
}

const LEVELS = new Map<string, LanguageLevel>([
  ['htdp/bsl', LEVEL.beginner],
  ['htdp/bsl+', LEVEL.abbreviations],
  ['htdp/isl', LEVEL.intermediate],
  ['htdp/isl+', LEVEL.lambda],
  ['htdp-beginner', LEVEL.beginner],
  ['htdp-beginner-abbr', LEVEL.abbreviations],
  ['htdp-intermediate', LEVEL.intermediate],
  ['htdp-intermediate-lambda', LEVEL.lambda],
])
const LANG = /#lang +\S+/y
const READER = /#reader/y
/** DrRacket's settings follow its header on the same line, in a notation of their own. */
const SETTINGS = /\(\(modname.*/y

function levelNamed(name: string, line: number): LanguageLevel {
  const level = LEVELS.get(name)
  if (level !== undefined) return level
  const shown = /advanced|asl/.test(name) ? 'Advanced Student' : name.slice(0, 80)
  throw new MissingFeature(
    `Tickworld runs the Beginning Student and Intermediate Student languages, and not ${shown}.`,
    line,
  )
}

export function readHeader(reader: SyntaxReader): RacketHeader {
  const lang = reader.skip(LANG)
  if (lang) return { level: levelNamed(lang.replace(/#lang +/, ''), reader.line), teachpacks: [] }
  if (!reader.skip(READER)) return { teachpacks: [] }
  const path = literalOf(partsOfForm(reader.read())[1])
  const name = typeof path === 'string' ? path.replace(/-reader\.(ss|rkt)$/, '') : 'this language'
  const level = levelNamed(name, reader.line)
  const settings = new SyntaxReader(reader.skip(SETTINGS) ?? '()', {
    firstLine: reader.line,
    isData: true,
  }).read()
  const teachpacks = partsOfForm(settings).find((setting) => headOf(setting) === 'teachpacks')
  return { level, teachpacks: partsOfForm(partsOfForm(teachpacks)[1]) }
}
