import { alternatives } from '../../domain/words'
import type { Language } from '../core/language'
import { processing } from './processing'
import { python } from './python'
import { racket } from './racket'

export const LANGUAGES: readonly Language[] = [python, racket, processing]

export const LANGUAGE_NAMES = alternatives(LANGUAGES.map(({ name }) => name))
export const EXTENSIONS = alternatives(LANGUAGES.map(({ extensions }) => `.${extensions[0]}`))

export function languageOf(fileName: string): Language | undefined {
  const name = fileName.toLowerCase()
  return LANGUAGES.find(({ extensions }) => extensions.some((one) => name.endsWith(`.${one}`)))
}
