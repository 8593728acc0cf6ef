import type { SimulationText } from '../../domain/engine/simulation'
import type { MidpointParams } from './params'
import { errorOf, type MidpointWorld } from './world'

function describe(world: MidpointWorld): string {
  if (world.phase === 'ready') return 'Two dots will show, then vanish. Click when you are ready.'
  if (world.phase === 'showing') return 'Look at the two dots.'
  if (world.phase === 'answering') return 'Click where their midpoint was.'
  const miss = `The click was ${errorOf(world)?.toFixed(1)} px from the midpoint.`
  return world.phase === 'done' ? `${miss} Click for another trial.` : miss
}

export const words: SimulationText<MidpointParams, MidpointWorld> = {
  title: 'Midpoint Experiment',
  summary: 'Two dots vanish. How well do you know where their middle was?',
  columns: {
    error_px: 'The distance from the click to the true midpoint.',
    x1: 'The first point’s x.',
    y1: 'The first point’s y.',
    x2: 'The second point’s x.',
    y2: 'The second point’s y.',
    mid_x: 'The true midpoint’s x.',
    mid_y: 'The true midpoint’s y.',
    click_x: 'The click’s x.',
    click_y: 'The click’s y.',
    rt_ms: 'From the dots’ vanishing to the press.',
  },
  howToPlay:
    'Click when you are ready. Watch the two dots and, once they have gone, click halfway between where they were.',
  explain: ({ showMs, feedbackMs }) => [
    `The dots show for ${showMs / 1000} s. A click during that time is counted as early, and is not taken as your answer.`,
    'There is no time limit on the answer, and nothing on screen serves as a landmark.',
    `For ${feedbackMs / 1000} s you then see your click, both dots and the true midpoint.`,
    'The result is the distance in pixels from your click to the true midpoint.',
    'A trial that you play with the workbench closed is stored at once, and listed under Results.',
  ],
  announce: (world) => String(errorOf(world)),
  describe,
  narrate: (before, after) =>
    after.earlyClicks > before.earlyClicks
      ? 'A click came while the dots showed. It is counted, and is no answer.'
      : describe(after),
}
