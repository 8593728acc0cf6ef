import fc from 'fast-check'
import { expect, test } from 'vitest'
import { sheep } from '../../renderer/simulations/sheep'
import { frameOf } from '../../renderer/simulations/sheep/chip'
import { INVITATION } from '../../renderer/simulations/sheep/words'
import { play, seeds } from '../play'

test('the scene is 20 sprite widths by 2 sprite heights', () => {
  expect(sheep.size(sheep.params.defaults)).toEqual({ width: 1280, height: 128 })
})

test('Chip starts off screen with no destination, under the invitation', () => {
  const { world } = play(sheep).tick(10)
  expect(world.chip.x).toBeGreaterThanOrEqual(1280)
  expect(world.destination).toBeNull()
  expect(INVITATION).toBe('click the mouse to get Chip running')
})

test('a click becomes the destination and puts Chip at the right edge, also in mid-run', () => {
  const { world } = play(sheep).click(100, 64).tick(40).click(300, 20)
  expect(world).toMatchObject({ destination: { x: 300, y: 20 }, chip: { x: 1216 } })
})

test('he runs left at his speed, inside the scene, and stops within one step', () => {
  const between = (min, max) => fc.integer({ min, max })
  fc.assert(
    fc.property(between(0, 1100), between(0, 128), between(1, 100), (x, y, speed) => {
      const game = play(sheep, { speed }).click(x, y)
      while (!game.result) {
        const before = game.world.chip
        const { chip } = game.tick().world
        expect(chip.x).toBe(before.x - speed)
        expect(chip.x >= 0 && chip.y >= 32 && chip.y <= 96).toBe(true)
      }
      expect(game.world.chip.x - x).toBeGreaterThan(0)
      expect(game.world.chip.x - x).toBeLessThanOrEqual(speed)
      expect(game.result.distance_px).toBe(game.result.ticks * speed)
    }),
  )
})

test('he drifts to the height of the destination', () => {
  expect(play(sheep).click(100, 90).finish().world.chip.y).toBeCloseTo(90, 0)
})

test('a destination to his right ends it at once', () => {
  expect(play(sheep).click(1270, 0).result).toEqual({ ticks: 0, distance_px: 0 })
})

test('his position gives frames 0 to 3 in order, at every speed', () => {
  for (const speed of seeds(100)) {
    const game = play(sheep, { speed }).click(0, 64)
    const frames = new Set([frameOf(game.world.chip, speed)])
    while (!game.result) frames.add(frameOf(game.tick().world.chip, speed))
    expect([...frames]).toEqual([0, 1, 2, 3])
  }
})

test('the animation rate is a parameter', () => {
  expect(
    [{}, { rate: 7 }].map((values) => sheep.ticksPerSecond(sheep.params.parse(values))),
  ).toEqual([28, 7])
})
