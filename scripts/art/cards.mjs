/** The launcher's pictures. */

import { bird } from './characters/bird.mjs'
import { CHIP_POSES, chip, chipHead } from './characters/chip.mjs'
import { dog } from './characters/dog.mjs'
import { hero } from './characters/hero.mjs'
import { gallop } from './characters/horse.mjs'
import { monster } from './characters/monster.mjs'
import { cheek, dotEye, grin } from './face.mjs'
import { box, fluff, oval } from './geometry.mjs'
import { CREAM, GOLD, INK, RED, STEEL, TEAL, VIOLET, WHITE, WOOD } from './palette.mjs'
import { knight } from './riders/knight.mjs'
import { wizard } from './riders/wizard.mjs'
import { stars } from './scenery/landscapes.mjs'
import { DAY, NIGHT, bush, cloud, meadow } from './scenery/nature.mjs'
import { cottage } from './scenery/props.mjs'
import { bunting, castle } from './scenery/tournament.mjs'
import { fade, flat, inked, line, picture, place, solid, tube, turn } from './svg.mjs'

/** @param {string[]} parts */
const card = (...parts) => picture(320, 180, ...parts)

/** @type {(x: number, y: number, radius: number) => string} */
const groundShadow = (x, y, radius) => flat(oval(x, y, radius, radius / 8), INK, 0.15)

/** @type {(x: number, y: number) => string} */
const pointer = (x, y) => place({ x, y }, inked('M0,0V24L6,19L10,28L15,26L11,17H19Z', WHITE, 2.2))

/** @type {(light: typeof DAY, horizon: number, sky: string) => string} */
const field = (light, horizon, sky) =>
  [
    fade(box(0, 0, 320, horizon), light.skyTop, light.skyLow),
    sky,
    place(
      { y: horizon },
      flat('M0,-16Q50,-36 120,-16T240,-18T320,-22V1H0Z', light.farHill),
      bush(24, 1, 0.8, light.bush),
      bush(292, 1, 0.9, light.bush),
    ),
    fade(box(0, horizon, 320, 180 - horizon), light.grassTop, light.grassLow),
    meadow(horizon, 320, 180 - horizon, 12, light),
  ].join('')

const race = () =>
  card(
    field(DAY, 100, cloud(40, 52, 0.5) + cloud(285, 46, 0.45)),
    castle(152, 101, 0.75),
    bunting(-4, 160, 2),
    bunting(160, 324, 2),
    groundShadow(78, 158, 46),
    groundShadow(232, 168, 52),
    place({ x: 10, y: 48, scale: 0.66 }, gallop(wizard, 7)),
    place({ x: 160, y: 46, scale: 0.74 }, gallop(knight, 0)),
  )

const balloon = () =>
  card(
    fade(box(0, 0, 320, 180), '#9fd8f7', '#eefaff'),
    cloud(44, 132, 0.8),
    cloud(276, 46, 0.75),
    flat('M0,166Q70,148 160,170T320,158V180H0Z', '#b3de9a'),
    line('M160,138C148,152 172,160 158,180', INK, 2),
    inked('M160,128L152,141Q160,144 168,141Z', RED),
    solid(oval(160, 78, 52, 54), '#f2554a', { depth: 8, outline: 2.6 }),
    line('M122,64Q127,42 146,36', '#ffc9bd', 6),
    cheek(131, 91, 8),
    cheek(189, 91, 8),
    dotEye(143, 76, 5.5),
    dotEye(177, 76, 5.5),
    grin(160, 90, 2),
    line('M96,62Q92,78 96,94M224,62Q228,78 224,94', WHITE, 4),
    pointer(200, 108),
    place({ x: 14, y: 22, scale: 0.62 }, bird(0)),
  )

const sheep = () =>
  card(
    field(DAY, 88, cloud(60, 34, 0.7) + cloud(272, 28, 0.5)),
    line(oval(56, 146, 24, 8), WHITE, 3),
    flat(oval(56, 146, 9, 3), WHITE),
    pointer(56, 143),
    groundShadow(192, 162, 50),
    line('M268,92h26M274,108h32M268,124h20', WHITE, 4),
    place({ x: 112, y: 28, scale: 1.15 }, chip(CHIP_POSES[0])),
  )

const midpoint = () =>
  card(
    fade(box(0, 0, 320, 180), '#fff8e6', '#ffe6bd'),
    line('M42,118L252,34', INK, 3),
    `<g stroke-dasharray="1 6">${line('M147,76L168,116', INK, 2.6)}</g>`,
    flat(oval(147, 76, 21), '#20B2AA', 0.2),
    inked(oval(42, 118, 11), '#B8860B', 2.6),
    inked(oval(252, 34, 11), '#B8860B', 2.6),
    inked(oval(147, 76, 11), '#20B2AA', 2.6),
    inked(oval(168, 116, 10), '#6B8E23', 2.6),
    pointer(171, 120),
    solid(fluff(270, 176, 38, 30, 11, 0.22), '#fffaf0'),
    place({ x: 262, y: 126, scale: 1.2 }, turn(10, [0, 0], chipHead(14))),
    line('M292,66C292,55 308,56 307,66C306,72 299,71 299,78M299,86v0.1', VIOLET, 4.5),
  )

const chase = () =>
  card(
    field(NIGHT, 92, stars(26, 4, 320, 62)),
    flat(oval(140, 32, 24), CREAM, 0.12),
    solid(oval(140, 32, 15), '#fff0c4', {
      outline: 1.8,
      markings: flat(oval(134, 28, 3.5) + oval(146, 37, 2.5), '#ecd5a6'),
    }),
    place({ x: 236, y: 38, scale: 0.52 }, cottage(true)),
    groundShadow(58, 164, 38),
    groundShadow(150, 166, 26),
    groundShadow(224, 167, 24),
    place({ x: 6, y: 58, scale: 0.64 }, monster(0)),
    place({ x: 116, y: 116, scale: 0.6 }, dog(0)),
    place({ x: 184, y: 76, scale: 0.66 }, hero(0)),
  )

export const CARDS = { race, balloon, sheep, midpoint, chase }

const SPOT = { outline: 2.2, depth: 3 }

export function trialsSpot() {
  const bars = [14, 32, 48, 50, 36, 16].map((height, i) =>
    solid(box(9 + i * 13.4, 57 - height, 11, height, 2), '#4fbfc6', SPOT),
  )
  const five = [
    [16, 62],
    [32, 62],
    [24, 70],
    [16, 78],
    [32, 78],
  ].map(([x = 0, y = 0]) => oval(x, y, 2.8))
  return picture(
    96,
    96,
    ...bars,
    line('M4,58H92', INK, 3),
    turn(
      14,
      [68, 76],
      solid(box(55, 63, 26, 26, 7), RED, SPOT),
      flat(oval(62, 69, 2.6) + oval(68, 75, 2.6) + oval(74, 81, 2.6), WHITE),
    ),
    place(
      { x: 8, y: 3 },
      turn(-12, [24, 70], solid(box(8, 55, 32, 32, 8), WHITE, SPOT), flat(five.join(''), INK)),
    ),
  )
}

export const studySpot = () =>
  picture(
    96,
    96,
    turn(
      -5,
      [46, 50],
      solid(box(14, 13, 62, 76, 8), WOOD, SPOT),
      inked(box(20, 21, 50, 61, 3), WHITE, 1.8),
      solid([box(32, 12, 26, 11, 4), oval(45, 11, 5.5)], STEEL, SPOT),
      inked(oval(45, 46, 17), RED, 2),
      flat(oval(45, 46, 11.5), WHITE),
      flat(oval(45, 46, 6), RED),
      line('M26,72l3,3l6,-7', TEAL, 2.6),
      line('M41,72H62', STEEL, 3.5),
    ),
    turn(
      22,
      [79, 62],
      tube('M79,36V42', '#ff9a94', 7, 2),
      inked('M74.5,42H83.500V76H74.500Z', GOLD, 2),
      inked('M74.5,76L79,87L83.5,76Z', CREAM, 2),
    ),
  )

/** A small snake, reading over a page of code. */
export const programsSpot = () =>
  picture(
    96,
    96,
    turn(
      -6,
      [38, 46],
      solid(box(9, 12, 56, 68, 7), WHITE, SPOT),
      flat(box(13, 41, 48, 11, 3), GOLD, 0.6),
      line('M18,24H27M26,57H34', VIOLET, 3.5),
      line('M34,24H52M26,35H46M41,57H50', STEEL, 3.5),
      line('M26,46.5H54', INK, 3.5),
    ),
    tube('M14,84C26,72 36,74 46,82C58,91 80,88 78,70C77,60 72,56 73,44', '#6cc070', 10, 2.2),
    line('M60,41l-7,3m0,0l-4,-2m4,2l-2,4', RED, 2),
    solid(oval(73, 35, 15, 12), '#6cc070', SPOT),
    flat(oval(67, 31, 2.4) + oval(78, 31, 2.4), INK),
    flat(oval(83, 38, 3, 2), '#ff9a94'),
    line('M66,39Q71,43 76,39', INK, 2),
  )
