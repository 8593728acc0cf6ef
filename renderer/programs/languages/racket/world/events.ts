// The strings that name keys and mouse actions.
import type { BuiltIn } from '../evaluator/procedures'
import { STRING } from '../primitives/contracts'
import { predicate, primitive, refined, type Contract } from '../primitives/define'

const KEY =
  /^([^]|left|right|up|down|start|cancel|clear|r?shift|r?control|menu|pause|capital|prior|next|end|home|escape|select|print|execute|snapshot|insert|help|numpad(\d|-enter)|multiply|add|separator|subtract|decimal|divide|f([1-9]|1\d|2[0-4])|numlock|scroll|wheel-(up|down|left|right))$/u
const MOUSE = /^(button-down|button-up|drag|move|enter|leave)$/

/** For each key of the game pad, the clause of `pad-handler` that takes it. */
export const PAD_KEYS = new Map(
  // prettier-ignore
  Object.entries({ up: 'up', w: 'up', down: 'down', s: 'down', left: 'left', a: 'left', right: 'right', d: 'right', ' ': 'space', shift: 'shift', rshift: 'shift' }),
)

function eventNames(expected: string, test: (text: string) => boolean): Contract<string> {
  return refined(expected, STRING, (text) => (test(text) ? text : undefined))
}

export const KEY_EVENT = eventNames('a KeyEvent', (text) => KEY.test(text))
export const PAD_EVENT = eventNames('a PadEvent', (text) => PAD_KEYS.has(text))
const MOUSE_EVENT = eventNames('a MouseEvent', (text) => MOUSE.test(text))

export const EVENT_PRIMITIVES: readonly BuiltIn[] = Object.entries({
  key: KEY_EVENT,
  mouse: MOUSE_EVENT,
  pad: PAD_EVENT,
}).flatMap(([name, event]) => [
  predicate(`${name}-event?`, event),
  primitive(`${name}=?`, [event, event], (a, b) => a === b),
])
