// The library `2htdp/universe`.
import { misplaced } from '../checker/forms'
import type { FormChecker } from '../checker/scope'
import type { MachineTask } from '../evaluator/tasks'
import { FACTOR, IMAGE } from '../images/contracts'
import { add } from '../numbers/arithmetic'
import { Flonum, isNumber } from '../numbers/tower'
import { ANY, functionOf, listOf, NATURAL, NUMBER } from '../primitives/contracts'
import { predicate, primitive, routine } from '../primitives/define'
import { instanceOf } from '../primitives/structures'
import type { RacketHost } from '../program/host'
import type { RacketLibrary } from '../program/library'
import {
  EMPTY,
  isList,
  itemsOf,
  RacketCharacter,
  RacketSymbol,
  Structure,
  type Value,
} from '../values'
import { bigBang, NO_NETWORK, PACKAGE, STOP } from './big-bang'
import { bigBangForm, checkPadHandler, PAD_CLAUSES, WORLD_CLAUSES } from './clauses'
import { EVENT_PRIMITIVES } from './events'

const NEXT_NUMBER = primitive('add1', [NUMBER], (count) => add(count, 1))

function isMessage(first: Value): boolean {
  const pending = [first]
  for (const value of pending) {
    const isAtom =
      typeof value !== 'object' ||
      isNumber(value) ||
      value instanceof RacketSymbol ||
      value instanceof RacketCharacter
    if (isList(value)) for (const item of itemsOf(value)) pending.push(item)
    else if (!isAtom) return false
  }
  return true
}

/** It is refused only when it is reached, so that the program's tests can still run. */
const networkForm: FormChecker = ({ line }) => ({
  kind: 'error',
  message: NO_NETWORK,
  isOurLimit: true,
  line,
})

export function universeLibrary(host: RacketHost): RacketLibrary {
  /** A world that counts the ticks. */
  const animate = (draw: Value, ...timing: Value[]): MachineTask =>
    bigBang(
      0,
      new Map([
        ['on-tick', [NEXT_NUMBER, ...timing]],
        ['to-draw', [draw]],
      ]),
      host,
    )
  const clauseNames = [
    ...WORLD_CLAUSES.keys(),
    ...PAD_CLAUSES.keys(),
    'on-new',
    'on-msg',
    'on-disconnect',
    'to-string',
  ]
  return {
    forms: [
      ['big-bang', bigBangForm(host)],
      ['pad-handler', checkPadHandler],
      ['universe', networkForm],
      ['launch-many-worlds', networkForm],
      ...clauseNames.map((name): [string, FormChecker] => [name, misplaced('used out of context')]),
    ],
    functions: [
      ...EVENT_PRIMITIVES,
      routine('animate', [functionOf(1)], animate),
      routine('run-simulation', [functionOf(1)], animate),
      routine(
        'run-movie',
        [FACTOR, listOf('a list of images', IMAGE, 1)],
        function* (rate, images) {
          const draw = primitive(
            'movie',
            [NATURAL],
            (count) => images[count] ?? images.at(-1) ?? EMPTY,
          )
          yield* animate(draw, new Flonum(rate), images.length)
          return EMPTY
        },
      ),
      primitive('stop-with', [ANY], (world) => new Structure(STOP, [world])),
      primitive(
        'make-package',
        [ANY, ANY],
        (world, message) => new Structure(PACKAGE, [world, message]),
      ),
      predicate('package?', instanceOf(PACKAGE)),
      primitive('sexp?', [ANY], isMessage),
    ],
    constants: { LOCALHOST: '127.0.0.1' },
    // prettier-ignore
    missing: ['make-bundle', 'bundle?', 'make-mail', 'mail?', 'iworld?', 'iworld=?', 'iworld-name', 'iworld1', 'iworld2', 'iworld3', 'launch-many-worlds/proc'],
  }
}
