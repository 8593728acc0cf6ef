// The interpreter itself is loaded only by the worker, in `runtime/`.
import type { Language } from '../../core/language'
import { HELP } from './help'
import { shownSource } from './reader/source'

/** Of a function, a constant or a structure, wherever a line's comment has not begun. */
const DEFINITION = /[([]\s*define(?:-struct)?\s*[([]?\s*([^\s()[\]";]+)/g

function namesDefinedIn(code: string): string[] {
  const withoutComments = code.replace(/"(?:[^"\\]|\\[^])*"|#\|[^]*?(?:\|#|$)|;.*/g, ' ')
  return Array.from(withoutComments.matchAll(DEFINITION), ([, name = '']) => name)
}

export const racket: Language = {
  id: 'racket',
  name: 'Racket',
  extensions: ['rkt'],
  ignoredFolders: ['compiled'],
  maxFileBytes: 10_000_000,
  lineComment: ';',
  explain: (message) => HELP.find(([pattern]) => pattern.test(message))?.[1],
  importsOf: () => [],
  providesLibrary: () => false,
  canBeMain: (fileName) => fileName !== 'info.rkt',
  namesDefinedIn,
  hasOwnTests: true,
  blankProgram: '#lang htdp/bsl\n',
  readSpecialFile: shownSource,
}
