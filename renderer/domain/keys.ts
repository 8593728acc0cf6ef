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

/** A key as we name it, in lower case. One of another alphabet counts as the Latin one in its place. */
export function keyName({ key, code }: KeyPress): string {
  if (OTHER_ALPHABET.test(key))
    return PUNCTUATION[code] ?? /^Key(.)$/.exec(code)?.[1]?.toLowerCase() ?? key
  return key.length === 1 ? key.toLowerCase() : key
}

/** Whether it is a menu's shortcut. Option, and AltGr as Ctrl with Alt, may be needed for a sign. */
export function isShortcut({ key, ctrlKey, metaKey, altKey }: KeyPress): boolean {
  return metaKey || (altKey ? !ASCII_PUNCTUATION.test(key) : ctrlKey)
}
