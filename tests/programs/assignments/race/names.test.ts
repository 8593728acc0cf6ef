// A verdict rests on what a program does, and never on what it calls things.
import { expect, test } from 'vitest'
import { check } from '../../languages/python/node-python'
import { MISTAKES, RIGHT } from './corpus'

const CASES = 24
/** Names that suggest a meaning, handed out at random so that they mislead. */
const NAMES = `x y x_pos y_pos pos position dx index speed sides lane distance finish_x line_x max_x
  energy roll_x total steps winner dice image window horse1 horse2 crossed start left top X Y xx yy
  lane_y step_x goal end score count place offset`.split(/\s+/)
/** The assignment's and the library's own names, which are not the program's to choose. */
const FIXED = new Set(['self', '_', 'autoflush', 'number_of_sides', 'title', 'width', 'height'])
const TEXT = /f?("[^"\n]*"|'[^'\n]*')/g

function generator(seed) {
  let state = seed
  return (count) => (state = (state * 48_271) % 2_147_483_647) % count
}

/** Its fields, its parameters and whatever it assigns to. */
function ownNames(code) {
  const bare = code.replace(TEXT, '""')
  const assigned = [...bare.matchAll(/(?:^\s*|self\.|for )(\w+)(?= =| in )/gm)].map(
    ([, name]) => name,
  )
  const parameters = [...bare.matchAll(/def \w+\((.*)\)/g)].flatMap(
    ([, list]) => list.match(/(?<=^|, )\w+/g) ?? [],
  )
  const methods = [...bare.matchAll(/(?:def |\.)(\w+)\(/g)].map(([, name]) => name)
  return [...new Set([...assigned, ...parameters])].filter(
    (name) => !FIXED.has(name) && !methods.includes(name),
  )
}

function disguised(code, below) {
  const own = ownNames(code)
  const pool = NAMES.filter((name) => own.includes(name) || !new RegExp(`\\b${name}\\b`).test(code))
  const take = () => pool.splice(below(pool.length), 1)[0]
  const renamed = new Map(own.map((name) => [name, take()]))
  const rename = (part) => part.replace(/\b\w+\b/g, (name) => renamed.get(name) ?? name)
  const [field, counter, variable] = [take(), take(), take()]
  // Of a text, only what stands between braces is code.
  const parts = /f?"[^"\n]*"|f?'[^'\n]*'|\b\w+\b/g
  return `${variable} = ${below(700)}\n${code}`
    .replace(parts, (part, at) =>
      at === 0 ? part : /["']/.test(part) ? part.replace(/\{.*?\}/g, rename) : rename(part),
    )
    .replace(/^(\s+)def __init__\(.*\n(\s+)/gm, `$&self.${field} = ${below(700)}\n$2`)
    .replace(
      /^(\s+)def move\(.*\n(\s+)/gm,
      `$&self.${counter} = getattr(self, "${counter}", 0) + ${1 + below(6)}\n$2`,
    )
}

const verdictsOf = async (code) =>
  Object.values(await check(code)).map(({ check, verdict }) => `${check} ${verdict}`)

test('renaming variables and fields, and adding unused ones, changes no verdict @long', async () => {
  const programs = [Object.values(RIGHT), MISTAKES.map(([, , code]) => code)]
  const below = generator(20)
  for (let at = 0; at < CASES; at++) {
    const [code] = programs[at % 2].splice(below(programs[at % 2].length), 1)
    const other = disguised(code, below)
    expect(other).not.toBe(code)
    expect(await verdictsOf(other), other).toEqual(await verdictsOf(code))
  }
}, 300_000)
