import { expect, test } from 'vitest'
import { sweepFromText } from '../../../renderer/trials/core/sweep'
import { csvLines } from '../../../renderer/domain/csv'
import { paramsFromText } from '../../../renderer/domain/engine/params'
import { findSimulation, simulations } from '../../../renderer/simulations'

const set = (id, name, text) => paramsFromText(findSimulation(id).params, [[name, text]])

test.each([
  ['balloon', 'GROWTH', ' 3,25 ', { growth: 3.25 }],
  ['balloon', 'loss0', '0,125', { loss0: 0.125 }],
  ['balloon', 'loss0', '1/8', { loss0: 0.125 }],
  ['balloon', 'loss3', '10', { loss3: 10 }],
  ['balloon', 'loss0', '0.001', { loss0: 0.001 }],
  ['balloon', 'extraLoss', '0', { extraLoss: 0 }],
  ['balloon', 'shrinkTime0', '1 / 28', { shrinkTime0: 1 / 28 }],
  ['race', 'distance', '1350', { distance: 1350 }],
  ['race', 'distance', '1,350', { distance: 1350 }],
  ['race', 'distance', ' 1 350', { distance: 1350 }],
  ['midpoint', 'showMs', '3,000', { showMs: 3000 }],
  ['race', 'dice', '6,100', { dice: [6, 100] }],
  ['midpoint', 'a', '1,350', { a: { x: 1, y: 350 } }],
  ['race', 'dice', 'd6,D8', { dice: [6, 8] }],
  ['race', 'dice', 'd6 d8', { dice: [6, 8] }],
  ['Race', 'dice', '6, 7', { dice: [6, 7] }],
  ['race', 'dice', '6;7;8', { dice: [6, 7, 8] }],
  ['race', 'dice', '[6 7]', { dice: [6, 7] }],
  ['midpoint', 'a', '(10,200)', { a: { x: 10, y: 200 } }],
  ['midpoint', 'a', '10,5;20,5', { a: { x: 10.5, y: 20.5 } }],
  ['midpoint', 'a', '', { a: null }],
])('%s reads %s=%s as people type it', (id, name, text, expected) => {
  expect(set(id, name, text)).toMatchObject(expected)
})

test.each([
  ['race', 'dice', '6', '2 to 6 whole numbers from 1 to 100'],
  ['race', 'distance', '', 'a whole number from 1 to 2000'],
  ['race', 'distance', '0x10', 'a whole number from 1 to 2000'],
  ['balloon', 'loss0', '1/0', 'a number from 0.001 to 100'],
  ['balloon', 'loss0', '1/2/3', 'a number from 0.001 to 100'],
  ['race', 'dice', '2d6,d8', '2 to 6 whole numbers'],
  ['race', '__proto__', '1', 'Choose from: dice, distance.'],
  ['balloon', 'growth', '3,000', 'could mean 3000 or 3.000'],
  ['race', 'distance', '1,35', 'a whole number from 1 to 2000'],
  ['race', 'distance', '0,350', 'a whole number from 1 to 2000'],
  ['midpoint', 'a', '1,2,3', 'x,y with x from 0 to 800'],
  ['horses', 'dice', '1', 'Choose from: race, balloon, sheep, midpoint, chase'],
])('%s refuses %s=%s, and says what is allowed', (id, name, text, message) => {
  expect(() => set(id, name, text)).toThrow(message)
})

test('a sweep reads its numbers as the swept parameter does', () => {
  const sweep = (id, name) =>
    sweepFromText(findSimulation(id).params.fields, name, '1,000:1,350:50')
  expect(sweep('race', 'distance')).toEqual({ name: 'distance', from: 1000, to: 1350, step: 50 })
  expect(() => sweep('balloon', 'growth')).toThrow('could mean 1000 or 1.000')
})

test('every default reads back from its own text', () => {
  for (const { params } of simulations) {
    const pairs = Object.entries(params.fields).map(([name, field]) => [
      name,
      field.toText(field.initial),
    ])
    expect(paramsFromText(params, pairs)).toEqual(params.defaults)
  }
})

test('in a CSV, formulas stay text and negative numbers stay numbers', () => {
  expect(csvLines([['=1+1', '=a\nb', -1.5, 'a,b']])).toBe(`'=1+1,"'=a\nb",-1.5,"a,b"\r\n`)
})
