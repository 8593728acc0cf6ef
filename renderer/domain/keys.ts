export interface KeyPress {
  readonly key: string
  readonly code: string
  readonly ctrlKey: boolean
  readonly metaKey: boolean
  readonly altKey: boolean
}

const PUNCTUATION: Readonly<Record<string, string>> = {
  Comma: ',',
  Period: '.',
  BracketLeft: '[',
  BracketRight: ']',
}

const OTHER_ALPHABET = /^([^\p{Script=Latin}\p{Script=Common}]+|Process)$/u
const ASCII_PUNCTUATION = /^[!-/:-@[-`{-~]$/

/**
 * A key's name, with letters in lower case. A non-Latin key counts as the Latin key in its
 * position.
 */
export function keyName({ key, code }: KeyPress): string {
  if (OTHER_ALPHABET.test(key))
    return PUNCTUATION[code] ?? /^Key(.)$/.exec(code)?.[1]?.toLowerCase() ?? key
  return key.length === 1 ? key.toLowerCase() : key
}

/** Whether it is a menu shortcut. Punctuation may need Option, or AltGr, which reads as Ctrl+Alt. */
export function isShortcut({ key, ctrlKey, metaKey, altKey }: KeyPress): boolean {
  return metaKey || (altKey ? !ASCII_PUNCTUATION.test(key) : ctrlKey)
}
