import { expect, test } from 'vitest'
import { alternatives } from '../../renderer/domain/words'

test.each([0, 1, 2, 3, 4])('%i alternatives are listed as in British English', (count) => {
  const choices = ['a', 'b', 'c', 'd'].slice(0, count)
  const british = new Intl.ListFormat('en-GB', { type: 'disjunction' })
  expect(alternatives(choices)).toBe(british.format(choices))
})
