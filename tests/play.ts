import { freshScript, Run } from '../renderer/domain/engine/run'

/** A run, with a few words for playing it. */
export function play(simulation, values = {}, seed = 1) {
  const run = new Run(simulation, freshScript(simulation.params.parse(values), seed))
  const game = {
    run,
    get world() {
      return run.world
    },
    get result() {
      return simulation.result(run.world, run.params)
    },
    click: (x = 0, y = 0) => (run.input({ type: 'click', x, y }), game),
    key: (key) => (run.input({ type: 'key', key }), game),
    tick(count = 1) {
      for (let done = 0; done < count; done++) run.step()
      return game
    },
    finish() {
      while (!game.result) run.step()
      return game
    },
  }
  return game
}

export const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1)
