import type { Language } from '../core/language'
import { python } from './python'
import { racket } from './racket'

export const LANGUAGES: readonly Language[] = [python, racket]

/** Students also submit these, and are told that Tickworld does not run them. */
export const UNSUPPORTED = { names: 'Processing', files: /\.pde$/i }

export const LANGUAGE_NAMES = LANGUAGES.map(({ name }) => name).join(' or ')
export const EXTENSIONS = LANGUAGES.map(({ extensions }) => `.${extensions[0]}`).join(' or ')

export function languageOf(fileName: string): Language | undefined {
  const name = fileName.toLowerCase()
  return LANGUAGES.find(({ extensions }) => extensions.some((one) => name.endsWith(`.${one}`)))
}
