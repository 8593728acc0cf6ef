import { expect, test } from 'vitest'
import { seededRandom } from '../../renderer/domain/engine/random'
import { distance } from '../../renderer/domain/geometry'
import { chase } from '../../renderer/simulations/chase'
import { BUTTONS } from '../../renderer/simulations/chase/button'
import { HORIZON } from '../../renderer/simulations/chase/field'
import { move } from '../../renderer/simulations/chase/hero'
import { door } from '../../renderer/simulations/chase/house'
import { nextSteps, stepInWords } from '../../renderer/simulations/chase/view/next-steps'
import { play, seeds } from '../play'

const NIGHT = { x: 100, night: true }

/** One tick on a staged world, whose hero stands still. */
function tickFrom(changes) {
  const params = chase.params.parse({ heroSpeed: 0 })
  const { world } = play(chase)
  const changed = structuredClone({
    ...world,
    ...changes,
    hero: { ...world.hero, ...changes.hero },
  })
  chase.tick(changed, params, seededRandom(5))
  return changed
}

test('the scene is 800 × 600, with its horizon at a quarter of the height', () => {
  expect([chase.size(chase.params.defaults), HORIZON]).toEqual([{ width: 800, height: 600 }, 150])
})

test('each reset places three trees anew, a house in the left half and the monster in the right', () => {
  for (const seed of seeds(200)) {
    const game = play(chase, {}, seed)
    const { trees, house, monster } = game.world
    expect([trees.length, house.x < 400, monster.x > 400]).toEqual([3, true, true])
    expect(game.key('r').world.trees).not.toEqual(trees)
  }
})

test('the star goes a pixel a tick, first sets on tick 802, and starts again from 0', () => {
  const game = play(chase)
  expect(game.tick(801).world.star).toEqual({ x: 801, night: false })
  expect(game.tick().world.star).toEqual({ x: 0, night: true })
  expect(game.tick(802).world.star).toEqual({ x: 0, night: false })
})

test('the dog covers 1/60 of its gap to the hero and, at night only, the monster 1/120 of its gap to the dog', () => {
  const places = { hero: { x: 160, y: 260 }, dog: { x: 100, y: 200 }, monster: { x: 701, y: 441 } }
  expect(tickFrom(places)).toMatchObject({ dog: { x: 101, y: 201 }, monster: places.monster })
  expect(tickFrom({ ...places, star: NIGHT }).monster).toEqual({ x: 696, y: 439 })
})

test('the hero keeps moving, between the edges and the horizon', () => {
  const game = play(chase, { heroSpeed: 20 })
  const ys = seeds(800).map(() => game.tick().world.hero.y)
  expect([Math.min(...ys), Math.max(...ys)]).toEqual([186, 564])
})

test('arrow keys steer him', () => {
  const game = play(chase, { heroSpeed: 3 }).tick(20)
  const { x, y } = game.world.hero
  expect(game.key('ArrowLeft').tick().key('ArrowDown').tick().world.hero).toMatchObject({
    x: x - 3,
    y: y + 3,
  })
})

test('a catch, at night within 50 px, costs 100 and parts the two', () => {
  const staged = (gap, star) => {
    const monster = { x: 500 + gap, y: 400 }
    return tickFrom({ hero: { x: 500, y: 400 }, dog: monster, monster, star })
  }
  const caught = staged(50, NIGHT)
  expect(caught).toMatchObject({ score: -100, catches: 1, hero: door(caught.house) })
  expect(caught.monster.x).toBeGreaterThan(400)
  expect([staged(51, NIGHT).score, staged(0, { x: 1, night: false }).score]).toEqual([0, 0])
})

test('a full night without a catch earns 100, and one cut short earns nothing', () => {
  expect(tickFrom({ star: { x: 801, night: true } }).score).toBe(100)
  expect(tickFrom({ star: { x: 801, night: true }, caughtTonight: true }).score).toBe(0)
  expect(play(chase).tick(790).key('n').tick(20).key('d').world.score).toBe(0)
})

test('most unplayed nights hold a catch @long', () => {
  const caught = seeds(300).filter(
    (seed) => play(chase, { nights: 1 }, seed).finish().result.catches > 0,
  )
  expect(caught.length / 300).toBeGreaterThan(0.7)
})

test('a careful player escapes most nights, with the arrow keys alone', () => {
  const { heroSpeed } = chase.params.defaults
  const escaped = seeds(30).filter((seed) => {
    const game = play(chase, { nights: 1 }, seed)
    // He runs laps round the edge of the field.
    const turn = {
      ArrowRight: 'ArrowDown',
      ArrowDown: 'ArrowLeft',
      ArrowLeft: 'ArrowUp',
      ArrowUp: 'ArrowRight',
    }
    let key = 'ArrowLeft'
    for (game.key(key); !game.result; game.tick()) {
      const { hero } = game.world
      const ahead = { ...hero }
      move(ahead, heroSpeed * 5)
      if (distance(ahead, hero) < heroSpeed * 4) game.key((key = turn[key]))
    }
    return game.result.catches === 0
  })
  expect(escaped.length).toBeGreaterThan(24)
})

test('a click on the monster sends it to the right half and costs 50', () => {
  const game = play(chase).key('n').tick(60)
  const { monster } = game.world
  expect(game.click(5, 5).world.score).toBe(0)
  expect(game.click(monster.x + 20, monster.y).world.score).toBe(-50)
  expect(game.world.monster.x).toBeGreaterThan(400)
  expect(game.world.monster).not.toEqual(monster)
})

test('HOME, RESET, DAY and NITE do as their keys h, r, d and n', () => {
  expect(BUTTONS.map(({ label, key }) => label + key)).toEqual(['HOMEh', 'RESETr', 'DAYd', 'NITEn'])
  for (const { x, y, key } of BUTTONS) {
    for (const ticks of [50, 850]) {
      expect(play(chase).tick(ticks).click(x, y).world).toEqual(
        play(chase).tick(ticks).key(key).world,
      )
    }
  }
})

test('h puts the hero at the house, n and d switch the time, and r resets everything', () => {
  const game = play(chase).tick(100)
  expect(game.key('h').world.hero).toMatchObject(door(game.world.house))
  expect(game.key('n').key('n').world.star.night).toBe(true)
  expect(game.key('d').key('d').world.star.night).toBe(false)
  const { monster } = game.world
  expect(game.click(monster.x, monster.y).key('n').key('b').key('r').world).toMatchObject({
    score: 0,
    bombs: [],
    star: { x: 0, night: false },
    bird: play(chase).world.bird,
  })
})

test('t gives the trees new places, sizes and colours, and changes nothing else', () => {
  const game = play(chase).tick(10)
  const before = game.world
  const after = game.key('t').world
  expect({ ...after, trees: [] }).toEqual({ ...before, trees: [] })
  for (const part of ['x', 'y', 'height', 'hue']) {
    expect(after.trees.map((tree) => tree[part])).not.toEqual(
      before.trees.map((tree) => tree[part]),
    )
  }
})

test('the bird crosses the sky again and again', () => {
  const game = play(chase)
  const birds = seeds(1200).map(() => game.tick().world.bird)
  expect(birds.every(({ y }) => y < HORIZON)).toBe(true)
  expect(birds.filter(({ x }, at) => x < birds[at - 1]?.x)).toHaveLength(2)
})

test('b drops a bomb from the bird, which falls faster and faster', () => {
  const game = play(chase).key('b')
  expect(game.world.bombs).toMatchObject([game.world.bird])
  const [first, second, third] = seeds(3).map(() => game.tick().world.bombs[0].y)
  expect(third - second).toBeGreaterThan(second - first)
})

test.each([
  ['monster', 100],
  ['hero', -50],
  ['dog', -50],
  ['house', -10],
  ['tree', -10],
])('a bomb that hits the %s scores %i, and is gone', (name, score) => {
  const [far, here] = [
    { x: 700, y: 200 },
    { x: 100, y: 450 },
  ]
  const { tree, ...others } = {
    monster: far,
    hero: far,
    dog: far,
    house: far,
    tree: far,
    [name]: here,
  }
  const trees = [{ ...tree, height: 100, hue: 90 }]
  expect(tickFrom({ ...others, trees, bombs: [{ ...here, speed: 1 }] })).toMatchObject({
    score,
    bombs: [],
  })
})

test('a bomb that misses is gone at the bottom edge', () => {
  expect(tickFrom({ bombs: [{ x: 1, y: 595, speed: 10 }] })).toMatchObject({ score: 0, bombs: [] })
})

test('it ends when the moon has set `nights` times, and by default never', () => {
  expect(play(chase, { nights: 2 }).finish().result.ticks).toBe(4 * 802)
  expect(play(chase).tick(5000).result).toBeUndefined()
  expect(chase.finiteParams(chase.params.defaults).nights).toBe(1)
})

test('Explain shows the very steps that the dog and the monster then take, by day and by night', () => {
  for (const changes of [{}, { dogLag: 1, monsterLag: 7, heroSpeed: 20 }]) {
    const game = play(chase, changes, 3)
    for (let tick = 0; tick < 1700; tick++) {
      const before = game.world
      const steps = nextSteps(before, game.run.params)
      const after = game.tick().world
      // A catch puts the monster somewhere else after its step.
      for (const name of after.catches > before.catches ? ['dog'] : ['dog', 'monster']) {
        expect(steps[name]?.to ?? before[name]).toEqual(after[name])
        const moved = distance(before[name], after[name]).toFixed(2)
        if (steps[name]) expect(stepInWords(steps[name])).toContain(`= ${moved} px`)
      }
    }
  }
})
