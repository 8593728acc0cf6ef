/** Tk's names for the keys whose names in a browser are others. */
// prettier-ignore
const NAMES: Readonly<Record<string, string>> = {
  Enter: 'Return', Backspace: 'BackSpace', PageUp: 'Prior', PageDown: 'Next', CapsLock: 'Caps_Lock',
  ArrowLeft: 'Left', ArrowRight: 'Right', ArrowUp: 'Up', ArrowDown: 'Down',
  ' ': 'space', '!': 'exclam', '"': 'quotedbl', '#': 'numbersign', $: 'dollar', '%': 'percent',
  '&': 'ampersand', "'": 'apostrophe', '(': 'parenleft', ')': 'parenright', '*': 'asterisk',
  '+': 'plus', ',': 'comma', '-': 'minus', '.': 'period', '/': 'slash', ':': 'colon',
  ';': 'semicolon', '<': 'less', '=': 'equal', '>': 'greater', '?': 'question', '@': 'at',
  '[': 'bracketleft', '\\': 'backslash', ']': 'bracketright', '^': 'asciicircum', _: 'underscore',
  '`': 'grave', '{': 'braceleft', '|': 'bar', '}': 'braceright', '~': 'asciitilde',
}

/** Nothing for the keys that move the focus or begin a shortcut. */
export function tkNameOf(key: string): string | undefined {
  return /^(Tab|Shift|Control|Alt|AltGraph|Meta|Dead)$/.test(key) ? undefined : (NAMES[key] ?? key)
}
