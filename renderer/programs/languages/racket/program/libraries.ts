// What each language level provides, and what a program can require.
import { constant } from '../checker/expression'
import { formsAt, misplaced } from '../checker/forms'
import { refusePart } from '../checker/refusals'
import type { FormChecker } from '../checker/scope'
import { MissingFeature } from '../errors'
import { bitmapPrimitives } from '../images/bitmap-primitives'
import { IMAGE } from '../images/contracts'
import { DRAWING_PRIMITIVES } from '../images/drawing-primitives'
import { boxImage } from '../images/figures'
import { LAYOUT_PRIMITIVES } from '../images/layout-primitives'
import { PAINT_PRIMITIVES } from '../images/paint'
import { SHAPE_PRIMITIVES } from '../images/shape-primitives'
import { MAX_RANDOM } from '../numbers/random'
import { Flonum } from '../numbers/tower'
import { CHARACTER_PRIMITIVES } from '../primitives/characters'
import { NATURAL } from '../primitives/contracts'
import { predicate, primitive, refined } from '../primitives/define'
import { filePrimitives } from '../primitives/files'
import { equalityPrimitives, GENERAL_PRIMITIVES, identityPrimitives } from '../primitives/general'
import { FOR_EACH, HIGHER_ORDER_PRIMITIVES } from '../primitives/higher-order'
import { appendPrimitive, LIST_PRIMITIVES, searchPrimitives } from '../primitives/lists'
import { arithmeticPrimitives, NUMBER_PRIMITIVES } from '../primitives/numbers'
import { stringPrimitives } from '../primitives/strings'
import { POSN, structureFunctions } from '../primitives/structures'
import { LEVEL, type LanguageLevel } from '../reader/header'
import { headOf, literalOf, nameOf, partsOfForm, type Syntax } from '../reader/syntax'
import { EMPTY, EOF, VOID } from '../values'
import { universeLibrary } from '../world/universe'
import type { RacketHost } from './host'
import type { RacketLibrary } from './library'

/** `current-seconds` starts at the first second of 2025, so that every run is the same. */
const START_OF_CLOCK = 1_735_689_600
const RANDOM_RANGE = refined(`an integer from 1 to ${MAX_RANDOM}`, NATURAL, (count) =>
  count >= 1 && count <= MAX_RANDOM ? count : undefined,
)
// prettier-ignore
const TAGS = ['assignment', 'cwl', 'problem', 'Problem', 'htdw', 'HtDW', 'htdd', 'HtDD', 'htdf', 'HtDF', 'signature', 'dd-template-rules', 'template-origin', 'template']

const LOOPS = ['list', 'and', 'or', 'sum', 'product', 'string']
// prettier-ignore
const ITUNES_NAMES = [
  'read-itunes-as-tracks', 'read-itunes-as-lists', 'create-track', 'create-date', 'track?', 'date?',
  ...['name', 'artist', 'album', 'time', 'track#', 'added', 'play#', 'played'].map((field) => `track-${field}`),
  ...['year', 'month', 'day', 'hour', 'minute', 'second'].map((field) => `date-${field}`),
]

export function languageLibrary(level: LanguageLevel, host: RacketHost): RacketLibrary {
  const isBeginner = level < LEVEL.intermediate
  return {
    forms: [
      ...formsAt(level),
      ['posn', misplaced('this is a structure type; do you mean make-posn?')],
    ],
    functions: [
      ...arithmeticPrimitives(isBeginner),
      ...NUMBER_PRIMITIVES,
      ...GENERAL_PRIMITIVES,
      ...identityPrimitives(host),
      ...equalityPrimitives(host),
      ...LIST_PRIMITIVES,
      ...searchPrimitives(host),
      appendPrimitive(isBeginner),
      ...stringPrimitives(isBeginner),
      ...CHARACTER_PRIMITIVES,
      ...structureFunctions(POSN),
      ...(isBeginner ? [] : HIGHER_ORDER_PRIMITIVES),
      ...(level === LEVEL.lambda ? [FOR_EACH] : []),
      predicate('image?', IMAGE),
      primitive('random', [RANDOM_RANGE], (count) => host.random.below(count)),
      primitive('current-seconds', [], () => START_OF_CLOCK + Math.floor(host.seconds())),
    ],
    constants: {
      true: true,
      false: false,
      empty: EMPTY,
      null: EMPTY,
      eof: EOF,
      pi: new Flonum(Math.PI),
      e: new Flonum(Math.E),
    },
  }
}

/** The annotations of the course CPSC 110 have no effect on a run. */
const checkTag: FormChecker = ({ line }) => constant(VOID, line)

const LIBRARIES = new Map<string, (host: RacketHost) => RacketLibrary>(
  Object.entries({
    '2htdp/image': (host: RacketHost) => ({
      functions: [
        ...SHAPE_PRIMITIVES,
        ...DRAWING_PRIMITIVES,
        ...LAYOUT_PRIMITIVES,
        ...PAINT_PRIMITIVES,
        ...bitmapPrimitives(host),
      ],
      constants: { 'empty-image': boxImage('rectangle', 0, 0, {}) },
      missing: ['save-image', 'save-svg-image'],
    }),
    '2htdp/universe': universeLibrary,
    '2htdp/batch-io': (host: RacketHost) => ({
      functions: filePrimitives(host),
      // prettier-ignore
      missing: ['read-csv-file/rows', 'read-xexpr', 'read-xexpr/web', 'read-plain-xexpr', 'read-plain-xexpr/web', 'xexpr?', 'xexpr-as-string', 'url-exists?', 'url-html-neighbors', 'show-file', 'simulate-file'],
    }),
    // prettier-ignore
    '2htdp/abstraction': () => ({ missing: ['match', 'define-type', 'type-case', 'in-range', 'in-naturals', ...LOOPS.flatMap((kind) => [`for/${kind}`, `for*/${kind}`])] }),
    '2htdp/itunes': () => ({ missing: ITUNES_NAMES }),
    'spd/tags': () => ({ forms: TAGS.map((tag) => [`@${tag}`, checkTag] as const) }),
  }),
)

/** `2htdp/image` can also be written `(lib "image.rkt" "teachpack" "2htdp")`. */
function libraryName(path: Syntax): string {
  const [file, ...folders] = (headOf(path) === 'lib' ? partsOfForm(path).slice(1) : [path]).map(
    (part) => nameOf(part) ?? literalOf(part),
  )
  if (typeof file !== 'string') refusePart('require', 'a module name', path, path)
  if (path.kind === 'literal') return `"${file}"`
  return [...folders.filter((one) => typeof one === 'string'), file]
    .join('/')
    .replace(/^teachpack\/|\.(rkt|ss)$/g, '')
}

export function requiredLibrary(path: Syntax, host: RacketHost): RacketLibrary {
  const name = libraryName(path)
  const library = LIBRARIES.get(name)
  if (library) return library(host)
  const known = '2htdp/image, 2htdp/universe, 2htdp/batch-io and spd/tags'
  throw new MissingFeature(
    `Tickworld cannot require ${name.slice(0, 100)}. It has ${known}.`,
    path.line,
  )
}
