// Needs Rscript with the package car.
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { csvLines } from '../../renderer/domain/csv'
import { between, seededRandom } from '../../renderer/domain/engine/random'
import { analysisOf } from '../../renderer/study/core/analysis'
import { ANOVA_COLUMNS, anovaRows } from '../../renderer/study/core/anova-table'
import { splitIntoCells } from '../../renderer/study/core/split'
import { trialsFrom } from '../study/factorial'
import { rowsOf } from '../tickworld'

const DESIGNS = 200
/** The factors, and those of them that vary within participants. */
// prettier-ignore
const KINDS = [['a', ''], ['a', 'a'], ['ab', ''], ['ab', 'a'], ['ab', 'b'], ['ab', 'ab']]

function randomDesign(seed) {
  const random = seededRandom(seed)
  const noise = () => (between(-9999, 9999, random) + between(-9999, 9999, random)) / 10_000
  const [factors, within] = KINDS[seed % KINDS.length]
  const levelsOf = (name) =>
    factors.includes(name)
      ? ['p', 'q', 'r', 's', 't', 'u'].slice(0, between(2, name === 'a' ? 6 : 4, random))
      : ['']
  const [as, bs] = [levelsOf('a'), levelsOf('b')]
  const strength = [0, 0.5, 2, 10][between(0, 3, random)]
  // Cells differ in their spread too, so sphericity does not hold.
  const cells = as.flatMap((a) =>
    bs.map((b) => ({ a, b, mean: 100 + strength * noise(), spread: between(1, 4, random) })),
  )
  const groupOf = ({ a, b }) => (within.includes('a') ? '' : a) + (within.includes('b') ? '' : b)
  const sizes = []
  const rows = [...new Set(cells.map(groupOf))].flatMap((group) => {
    const own = cells.filter((cell) => groupOf(cell) === group)
    // car gives no epsilon unless there are more participants than within cells.
    const size = own.length + between(1, 12, random)
    sizes.push(size)
    const hasDropout = own.length > 1 && between(1, 3, random) === 1
    return Array.from({ length: size + Number(hasDropout) }).flatMap((_, person) => {
      const skill = 3 * noise()
      return own.slice(person === size ? 1 : 0).map(({ a, b, mean, spread }) => ({
        id: `${group}-${person}`,
        a,
        b,
        y: mean + skill + spread * noise(),
      }))
    })
  })
  return { seed, factors: factors.split(''), within, rows, isUnequal: new Set(sizes).size > 1 }
}

const relativeError = (ours, theirs) => Math.abs(ours - theirs) / Math.abs(theirs)

test('200 random designs agree with car::Anova, and with R’s Holm correction, to six significant digits', async () => {
  const designs = Array.from({ length: DESIGNS }, (_, at) => randomDesign(at + 1))
  expect(designs.filter(({ isUnequal }) => isUnequal).length).toBeGreaterThan(100)
  const input = csvLines([
    ['design', 'within', 'id', 'a', 'b', 'y'],
    ...designs.flatMap(({ seed, within, rows }) =>
      rows.map(({ id, a, b, y }) => [seed, within, `id${id}`, a, b, y]),
    ),
  ])
  const script = join(import.meta.dirname, 'anova.R')
  const fromR = rowsOf(execFileSync('Rscript', [script], { input, encoding: 'utf8' }))

  function agree(ours, theirs, what) {
    expect(relativeError(ours, Number(theirs)), `${what}: ${ours} and ${theirs}`).toBeLessThan(5e-7)
  }
  for (const { seed, factors, rows } of designs) {
    const split = await splitIntoCells(trialsFrom(rows), factors, 'px')
    const ours = (await anovaRows(split)).filter(({ measure }) => measure === 'mean_error_px')
    const theirs = fromR.filter(({ design }) => design === String(seed))
    expect(ours).toHaveLength(theirs.length)
    for (const row of ours) {
      const expected = theirs.find(({ effect }) => effect === row.effect)
      // car leaves out an epsilon that can only be 1.
      for (const [name, , cell] of ANOVA_COLUMNS.slice(2))
        agree(cell(row) ?? 1, expected[name] || 1, `${name} of ${row.effect} in design ${seed}`)
    }
    if (factors.length > 1 || split.cells.length < 3) continue
    const [{ pairs }] = analysisOf(split, 'mean_error_px').families
    const holm = theirs[0].holm.split(' ')
    expect(pairs).toHaveLength(holm.length)
    for (const [at, { pHolm }] of pairs.entries()) agree(pHolm, holm[at], `Holm in design ${seed}`)
  }
})
