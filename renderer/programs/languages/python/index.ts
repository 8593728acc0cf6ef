import type { Language } from '../../core/language'
import { HELP } from './help'

function importsOf(code: string): string[] {
  const lines = code.matchAll(/^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+([^\n#]+)/gm)
  return [...lines].flatMap(([, from, names = '']) => {
    const imported = names.split(',').map((name) => /[\w.]+/.exec(name)?.[0] ?? '')
    const modules = from ? [from, ...imported.map((name) => `${from}.${name}`)] : imported
    return modules.map((module) => `${module.replace(/^\./, '').replaceAll('.', '/')}.py`)
  })
}

const COMMENT_OR_TEXT = /#.*|"""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g
const DEFINITION =
  /\b(?:def|class)[ \t]+([\p{L}\p{N}_]+)|^[ \t]*([\p{L}\p{N}_]+)[ \t]*=[ \t]*lambda\b/gmu

function namesDefinedIn(code: string): string[] {
  const found = code.replace(COMMENT_OR_TEXT, '').matchAll(DEFINITION)
  return [...found].map(([, name, lambda = '']) => name ?? lambda)
}

/** A line that is not indented, and is a call, a loop or a condition. */
const ACTION = /^(?:[\p{L}_][\p{L}\p{N}_.]*[ \t]*\(|(?:if|for|while|with)\b)/mu

/** The names that Python has for encodings, where the web has others. */
const ENCODING_LABELS = new Map([
  ['latin-1', 'latin1'],
  ['cp932', 'shift_jis'],
  ['shift-jis', 'shift_jis'],
  ['cp936', 'gbk'],
  ['cp949', 'euc-kr'],
  ['cp950', 'big5'],
])

/** By a comment in one of the first two lines, as in PEP 263. */
function declaredEncoding(code: string): string | undefined {
  const comment = /^(?:[ \t]*(?:#.*)?(?:\r\n?|\n))??[ \t]*#.*?coding[:=][ \t]*([\w.-]+)/.exec(code)
  const name = comment?.[1]?.toLowerCase().replaceAll('_', '-')
  return name && (ENCODING_LABELS.get(name) ?? name)
}

export const python: Language = {
  id: 'python',
  name: 'Python',
  extensions: ['py', 'pyw'],
  ignoredFolders: ['__pycache__', 'site-packages', 'venv'],
  lineComment: '#',
  needs: { webAssembly: 'Suspending', browsers: 'Chrome or Edge 137, Firefox 153, or Safari 27' },
  explain: (message) => HELP.find(([pattern]) => pattern.test(message))?.[1],
  importsOf,
  namesDefinedIn,
  loadsWith: (path) => [path.replace(/[^/]*$/, '__init__.py')],
  onlyDefines: (code) => !ACTION.test(code.replace(COMMENT_OR_TEXT, '')),
  declaredEncoding,
  providesLibrary: (fileName) => /^(graphics|dice)( ?\(\d+\))?\.py$/i.test(fileName),
  canBeMain: (fileName) => !/^(__init__\.|test_)/.test(fileName),
}
