import { expect, test } from 'vitest'
import { isShortcut, keyName } from '../../../renderer/domain/keys'

test.each([
  ['Russian', 'и', 'KeyB', 'b'],
  ['Russian with Caps Lock', 'Р', 'KeyH', 'h'],
  ['Russian', 'ю', 'Period', '.'],
  ['Russian', 'х', 'BracketLeft', '['],
  ['Greek', 'ν', 'KeyN', 'n'],
  ['Hebrew', 'ג', 'KeyD', 'd'],
  ['Dvorak', 'b', 'KeyN', 'b'],
  ['German', 'ü', 'BracketLeft', 'ü'],
  ['any', 'ArrowUp', 'ArrowUp', 'ArrowUp'],
])('on a %s keyboard, %s at %s is %s', (_layout, key, code, name) => {
  expect(keyName({ key, code })).toBe(name)
})

test.each([
  [{ key: '[', altKey: true }, false],
  [{ key: '[', altKey: true, ctrlKey: true }, false],
  [{ key: 'r', altKey: true }, true],
  [{ key: ']', ctrlKey: true }, true],
  [{ key: '[', metaKey: true, altKey: true }, true],
])('%o is a shortcut: %s', (press, expected) => {
  expect(isShortcut({ ctrlKey: false, metaKey: false, altKey: false, ...press })).toBe(expected)
})
