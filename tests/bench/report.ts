/** Prints one ratio beside its target. A miss is reported, and fails nothing. */
export function report(figure, ratio, { atMost = Infinity, atLeast = -Infinity, detail = '' }) {
  const target = atMost < Infinity ? `at most ${atMost}` : `at least ${atLeast}`
  const verdict = ratio <= atMost && ratio >= atLeast ? 'met' : 'MISSED'
  console.log(`${figure}: ${Number(ratio.toPrecision(3))} (${target}: ${verdict}) ${detail}`)
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1]
}

export function millisecondsOf(work) {
  const start = performance.now()
  work()
  return performance.now() - start
}

export async function inTurns(rounds, measures) {
  const results = measures.map(() => [])
  for (let round = 0; round < rounds; round++)
    for (const [index, measure] of measures.entries()) results[index].push(await measure())
  return results
}
