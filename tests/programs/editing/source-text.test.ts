import fc from 'fast-check'
import { expect, test } from 'vitest'
import { decodeSourceText, encodeSourceText } from '../../../renderer/programs/core/source-text'
import { python } from '../../../renderer/programs/languages/python'
import {
  changeBetween,
  indentationOf,
  lineAfterEdits,
} from '../../../renderer/programs/ui/editor/text-changes'

const bytes = (text, encoding: BufferEncoding = 'utf8') =>
  new Uint8Array(Buffer.from(text, encoding))
const bigEndian = (text) => new Uint8Array(Buffer.from(text, 'utf16le').swap16())
const edited = (before, from, to) =>
  encodeSourceText(decodeSourceText(before, python).text.replace(from, to), before, python)

test.each([
  ['LF', (text) => bytes(text)],
  ['CRLF', (text) => bytes(text.replaceAll('\n', '\r\n'))],
  ['CR', (text) => bytes(text.replaceAll('\n', '\r'))],
  ['a byte order mark', (text) => bytes(`\uFEFF${text}`)],
  ['UTF-16', (text) => bytes(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['big-endian UTF-16', (text) => bigEndian(`\uFEFF${text}`)],
  ['Windows-1252', (text) => bytes(text, 'latin1')],
])('a file with %s is shown as plain text, and saved as it was', (_name, saved) => {
  const before = saved('a = "é"\nb = 1')
  expect(decodeSourceText(before, python)).toEqual({ text: 'a = "é"\nb = 1' })
  expect(edited(before, 'b = 1', 'b = "ü"\nc = 2\n')).toEqual(saved('a = "é"\nb = "ü"\nc = 2\n'))
})

test('mixed line endings stay with their lines', () => {
  const after = edited(bytes('a\r\nb\nc\r\nd\r\n'), 'a\n', 'new\na\n')
  expect(after).toEqual(bytes('new\r\na\r\nb\nc\r\nd\r\n'))
})

test('an encoding that the code declares is used, until the declaration is removed', () => {
  const before = bytes('#!/bin/env\n# -*- coding: cp949 -*-\nx = "\xb8\xbb"\n', 'latin1')
  expect(decodeSourceText(before, python).text).toContain('x = "말"')
  expect(edited(before, '말', '말말').slice(-6)).toEqual(bytes('\xb8\xbb\xb8\xbb"\n', 'latin1'))
  expect(edited(before, /^.*\n.*\n/, '')).toEqual(bytes('x = "말"\n'))
  expect(() => edited(before, '말', '🐎')).toThrow('its encoding, euc-kr, has no “🐎” (line 3)')
})

test('a language’s special files, and files that are no text, are read-only', () => {
  const special = { text: '(+ 1 2)', whyReadOnly: 'It holds pictures.' }
  expect(decodeSourceText(bytes('x'), { ...python, readSpecialFile: () => special })).toBe(special)
  expect(decodeSourceText(bytes('a = 1', 'utf16le')).whyReadOnly).toMatch(/not a plain text/)
})

const options = { seed: 21, numRuns: 300 }
const textOf = (...units) => fc.string({ unit: fc.constantFrom(...units) })

test('any bytes are saved as they were, and any edit reads back as it was typed', () => {
  const file = textOf('a', '\r', '\n', '\xc3\xa9', '\xe9', '\x81', '\xef\xbb\xbf', '\xff\xfe')
  const check = (raw, typed) => {
    const before = bytes(raw, 'latin1')
    expect(edited(before, '', '')).toEqual(before)
    expect(decodeSourceText(encodeSourceText(typed, before)).text).toBe(typed)
  }
  fc.assert(fc.property(file, textOf('a', 'b', '\n'), check), options)
})

test('the change between two texts turns the first into the second', () => {
  const text = textOf('a', 'b', '\n')
  const check = (before, after) => {
    const { from, to, insert } = changeBetween(before, after)
    expect(before.slice(0, from) + insert + before.slice(to)).toBe(after)
  }
  fc.assert(fc.property(text, text, check), options)
})

test('the marked line follows its text through unsaved edits', () => {
  const lines = [1, 2, 3, 4].map((line) => lineAfterEdits('a\nb\nc\nd', 'a\nx\ny\nb\nC\nd', line))
  expect([lines[0], lines[1], lines[3]]).toEqual([1, 4, 6])
})

test('new lines are indented as the file is', () => {
  const files = [
    '',
    'if a:\n\tb\n',
    'if a:\n  if b:\n    c\n',
    'if a:\n    b(1,\n      2)\nif c:\n    d',
  ]
  expect(files.map(indentationOf)).toEqual(['    ', '\t', '  ', '    '])
})
