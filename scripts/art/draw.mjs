/** Draws every picture in the app. Run it with `npm run art` and commit what it writes. */

import { mkdirSync, writeFileSync } from 'node:fs'
import { CARDS, programsSpot, studySpot, trialsSpot } from './cards.mjs'
import { bird } from './characters/bird.mjs'
import { CHIP_POSES, chip } from './characters/chip.mjs'
import { dog } from './characters/dog.mjs'
import { hero } from './characters/hero.mjs'
import { GALLOP_FRAMES, gallop } from './characters/horse.mjs'
import { monster } from './characters/monster.mjs'
import { ICON_SIZES, icns, ico, icon, iconPng } from './icon.mjs'
import { gif } from './render.mjs'
import { astronaut } from './riders/astronaut.mjs'
import { knight } from './riders/knight.mjs'
import { pirate } from './riders/pirate.mjs'
import { queen } from './riders/queen.mjs'
import { robot } from './riders/robot.mjs'
import { wizard } from './riders/wizard.mjs'
import { balloonSky, chaseDay, chaseNight, sheepMeadow } from './scenery/landscapes.mjs'
import { bomb, house, ladder } from './scenery/props.mjs'
import { raceGround } from './scenery/tournament.mjs'

/** @type {(path: string, content: string | Uint8Array) => void} */
function save(path, content) {
  const file = new URL(`../../${path}`, import.meta.url)
  mkdirSync(new URL('.', file), { recursive: true })
  writeFileSync(file, content)
}

/** @type {(count: number, draw: (frame: number) => string) => string[]} */
const animate = (count, draw) => Array.from({ length: count }, (_, frame) => draw(frame))

const riders = Object.entries({ knight, wizard, queen, robot, pirate, astronaut }).map(
  ([name, rider]) => ({
    name,
    frames: animate(GALLOP_FRAMES, (frame) => gallop(rider, frame)),
  }),
)
// The riders share one scale and position, so that no horse starts a nose ahead.
const allRiders = riders.flatMap(({ frames }) => frames)
for (const { name, frames } of riders) {
  save(`assets/sprites/${name}.gif`, gif({ width: 100, height: 84, delay: 70, frames }, allRiders))
}

const sprites = {
  chip: { width: 64, height: 64, delay: 100, frames: CHIP_POSES.map(chip) },
  hero: { width: 56, height: 72, delay: 90, frames: animate(6, hero) },
  dog: { width: 60, height: 44, delay: 90, frames: animate(6, dog) },
  monster: { width: 80, height: 84, delay: 90, frames: animate(6, monster) },
  bird: { width: 52, height: 40, delay: 90, frames: animate(6, bird) },
}
for (const [name, sprite] of Object.entries(sprites))
  save(`assets/sprites/${name}.gif`, gif(sprite))

const scenery = {
  race: raceGround(),
  balloon: balloonSky(),
  sheep: sheepMeadow(),
  'chase-day': chaseDay(),
  'chase-night': chaseNight(),
  'house-day': house(false),
  'house-night': house(true),
  ladder: ladder(),
  bomb: bomb(),
}
for (const [name, svg] of Object.entries(scenery)) save(`assets/scenery/${name}.svg`, svg)

for (const [id, card] of Object.entries(CARDS))
  save(`renderer/simulations/${id}/view/card.svg`, card())
save('assets/cards/trials.svg', trialsSpot())
save('assets/cards/programs.svg', programsSpot())
save('assets/cards/study.svg', studySpot())

save('assets/icons/icon.svg', icon())
save('assets/icons/icon.ico', ico())
save('assets/icons/icon.icns', icns())
for (const size of ICON_SIZES) save(`assets/icons/png/${size}x${size}.png`, iconPng(size))
