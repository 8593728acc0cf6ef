import fc from 'fast-check'
import { freshScript, Run } from '../../renderer/domain/engine/run'

function valuesFor({ range, kind }) {
  if (kind === 'text') return fc.string({ maxLength: 20 })
  if (kind === 'point') return fc.option(fc.record({ x: fc.nat(800), y: fc.nat(600) }))
  if (kind === 'list') return fc.array(fc.integer(range), { minLength: 2, maxLength: 6 })
  const inside = range.whole
    ? fc.integer(range)
    : fc.double({ min: range.min, max: range.max, noNaN: true })
  return fc.option(fc.oneof(fc.constantFrom(range.min, range.max), inside), {
    nil: undefined,
    freq: 2,
  })
}

function paramsOf({ params }) {
  const fields = Object.entries(params.fields).map(([name, field]) => [name, valuesFor(field)])
  return fc.record(Object.fromEntries(fields)).map((values) => {
    try {
      return params.parse(JSON.parse(JSON.stringify(values)))
    } catch {
      return params.defaults
    }
  })
}

export function inputsOf(simulation) {
  const { width, height } = simulation.size(simulation.params.defaults)
  const keys = [...Object.keys(simulation.keys ?? {}), 'x', 'constructor']
  const click = { type: fc.constant('click'), x: fc.nat(width), y: fc.nat(height) }
  const ms = fc.nat(200_000).map((tenths) => tenths / 10)
  return fc.oneof(
    fc.record(click),
    fc.record({ ...click, ms }),
    fc.record({ type: fc.constant('frame'), ms, intervalMs: fc.constantFrom(6.94, 16.67) }),
    fc.record({ type: fc.constant('key'), key: fc.constantFrom(...keys) }),
  )
}

/** Any parameters and seed, and moves that are each some ticks and then an input. */
export function gamesOf(simulation) {
  const move = fc.record({ wait: fc.oneof(fc.nat(3), fc.nat(300)), input: inputsOf(simulation) })
  return fc.record({
    params: paramsOf(simulation),
    seed: fc.nat(2 ** 32 - 1),
    moves: fc.array(move, { maxLength: 25, size: 'max' }),
  })
}

/** Plays a game live, and keeps the world after each tick. */
export function playLive(simulation, { params, seed, moves }) {
  const run = new Run(simulation, freshScript(params, seed))
  const worlds = [run.world]
  for (const { wait, input } of moves) {
    for (let tick = 0; tick < wait; tick++) {
      run.step()
      worlds.push(run.world)
    }
    run.input(input)
  }
  const afterLastInput = run.world
  // A result is shown by its own tick, also if that is the last and an input has cleared it.
  if (run.resultTicks.at(-1) === run.length) run.seek(0)
  else worlds[run.length] = run.world
  run.seek(run.length)
  return { run, worlds, afterLastInput }
}
