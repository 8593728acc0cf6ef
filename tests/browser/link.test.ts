import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Run } from '../../renderer/domain/engine/run'
import { InputError } from '../../renderer/domain/errors'
import { readLink, writeLink } from '../../renderer/services/page/link'
import { splitLink } from '../../renderer/services/page/link-text'
import { parseRun } from '../../renderer/services/runs/run-files'
import { findSimulation, simulations } from '../../renderer/simulations'
import { gamesOf, playLive } from '../contract/arbitraries'

const read = (text) => readLink(text, findSimulation)
const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8')
/** A link for each run in runs-v1, as version 2 first wrote it. */
const COPIED = JSON.parse(fixture('links-v2.json'))

describe.each(simulations)('$id', (simulation) => {
  test('a link gives back the run and its tick', () => {
    const isOwn = ({ input }) =>
      input.type !== 'key' || Object.hasOwn(simulation.keys ?? {}, input.key)
    fc.assert(
      fc.property(gamesOf(simulation), (game) => {
        const { run } = playLive(simulation, {
          ...game,
          moves: game.moves.filter(isOwn).slice(0, 20),
        })
        const link = { simulation, script: run.script, tick: run.length }
        expect(read(new URL(`https://example.org/#${writeLink(link)}`).hash.slice(1))).toEqual(link)
      }),
    )
  })

  test('a link of version 2 opens on the run that it was copied from', () => {
    const saved = parseRun('The run', fixture(`runs-v1/${simulation.id}.tickworld`))
    expect(read(COPIED[simulation.id])).toEqual({ ...saved, tick: 5 })
  })

  test('a copied link that is cut at any character is refused, also with tracking added', () => {
    const link = COPIED[simulation.id]
    for (let length = 1; length < link.length; length++)
      for (const added of ['', '?utm_source=mail', '&fbclid=IwAR0'])
        expect(() => read(link.slice(0, length) + added)).toThrow('cut short')
  })
})

const TYPED = 'race?seed=7&dice=6,7&distance=200'

describe.each([
  ['a campaign', (link) => `${link}&utm_source=mail&UTM_Medium=week%203`],
  ['a second question mark', (link) => `${link}?fbclid=IwAR0_-x&mc_eid=1`],
  ['a second hash', (link) => `${link}#_=_`],
  ['tracking in front', (link) => link.replace('?', '?gclid=1&')],
  ['HTML escapes', (link) => link.replaceAll('&', '&amp;')],
  ['HTML escapes, twice', (link) => link.replaceAll('&', '&amp;amp;')],
  ['numeric HTML escapes', (link) => link.replaceAll('&', '&#038;')],
  ['an escaped HTML escape', (link) => link.replaceAll('&', '&amp%3B')],
  ['percent escapes', encodeURIComponent],
  ['percent escapes, twice', (link) => encodeURIComponent(encodeURIComponent(link))],
  [
    'sorted values',
    (link) => link.replace(/(?<=\?).*/, (all) => all.split('&').toSorted().join('&')),
  ],
])('a link opens with %s', (_name, change) => {
  test.each([TYPED, `${TYPED}&v=1`, ...Object.values(COPIED)])('%#', (link) => {
    expect(read(change(link))).toEqual(read(link))
  })
})

test.each(['.', ').', '%3E', '&unheard_of=1', '?unheard_of=1'])(
  'a copied link opens with %s after it',
  (added) => {
    expect(read(COPIED.race + added)).toEqual(read(COPIED.race))
  },
)

test.each([
  ['trials?utm_source=mail', 'trials'],
  ['launcher&fbclid=1', 'launcher'],
  ['utm_source=mail&utm_medium=a', ''],
  ['?fbclid=1', ''],
])('%s names only its screen', (link, name) => {
  expect(splitLink(link)).toEqual({ name, values: {}, isChanged: false })
})

test('no parameter is taken for tracking', () => {
  for (const { id, params } of simulations)
    for (const name of Object.keys(params.fields))
      expect(splitLink(`${id}?${name}=1`).values).toEqual({ [name.toLowerCase()]: '1' })
})

test('a copied link that was edited opens, and is known to be changed', () => {
  const edited = COPIED.race.replace(/seed=\d+/, 'seed=12345')
  expect([read(edited).script.seed, read(edited).isChanged]).toEqual([12345, true])
  expect(read(`${COPIED.race}&tick=3`)).toMatchObject({ tick: 3, isChanged: true })
})

test.each([
  ['C#', 'C#'],
  ['Who?', 'Who?'],
  ['R%26D', 'R&D'],
  ['%26amp%3B', '&amp;'],
  ['%2541', '%41'],
])('the value %s stays as it was typed or copied', (text, author) => {
  const typed = read(`chase?author=${text}&seed=1`)
  expect(typed.script.params.author).toBe(author)
  expect(read(writeLink(typed))).toEqual(typed)
})

test('a link of version 1 plays as it did', () => {
  const { simulation, script, tick } = read(
    'race?v=1&seed=7&dice=6,7&distance=200&tick=20&run=q1bKSc1LL8lQsjIx01HKzCsoLSlWsoquVirJTM5WsjLQUSqpLEhVslJKzgEJ6ChVKFkZGwCFK5WsjAwMamNrAQ',
  )
  const run = new Run(simulation, script)
  run.seek(run.length)
  expect([tick, simulation.result(run.world, run.params)]).toMatchObject([
    20,
    { winner: 2, ticks: 46 },
  ])
})

test('a link may be typed by hand', () => {
  expect(read('Race?SEED=7&Dice=d6,d8&distance=30').script).toMatchObject({
    seed: 7,
    params: { dice: [6, 8], distance: 30 },
  })
})

test.each([
  ['rice', 'rice'],
  ['race?v=3', 'newer'],
  ['v3/race?seed=7', 'newer'],
  ['race?distance=0', 'distance'],
  ['race?distanse=30', 'distanse'],
  ['race?seed=-1', 'seed'],
  ['race?tick=1e99', 'tick'],
  ['race?run=abc', 'cut short'],
  [`race?seed=${'1'.repeat(4000)}`, 'longer than the limit'],
])('a bad link names its cause (%#)', (link, cause) => {
  expect(() => read(link)).toThrow(InputError)
  expect(() => read(link)).toThrow(cause)
})
