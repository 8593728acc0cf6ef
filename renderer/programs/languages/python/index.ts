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

export const python: Language = {
  id: 'python',
  name: 'Python',
  extensions: ['py', 'pyw'],
  ignoredFolders: ['__pycache__', 'site-packages', 'venv'],
  explain: (message) => HELP.find(([pattern]) => pattern.test(message))?.[1],
  importsOf,
  providesLibrary: (fileName) => /^(graphics|dice)( ?\(\d+\))?\.py$/i.test(fileName),
  canBeMain: (fileName) => !/^(__init__\.|test_)/.test(fileName),
}
