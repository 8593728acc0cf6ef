import type { Language } from '../core/language'
import { processing } from './processing'
import { python } from './python'
import { racket } from './racket'

export const LANGUAGES: readonly Language[] = [python, racket, processing]

const listOf = (words: string[]): string => `${words.slice(0, -1).join(', ')} or ${words.at(-1)}`

export const LANGUAGE_NAMES = listOf(LANGUAGES.map(({ name }) => name))
export const EXTENSIONS = listOf(LANGUAGES.map(({ extensions }) => `.${extensions[0]}`))

export function languageOf(fileName: string): Language | undefined {
  const name = fileName.toLowerCase()
  return LANGUAGES.find(({ extensions }) => extensions.some((one) => name.endsWith(`.${one}`)))
}
