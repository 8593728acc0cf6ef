// Tickworld's inputs as the events of a world.
import type { ProgramInput } from '../../../core/messages'
import type { WorldEvent } from '../program/host'
import { KEY_EVENT } from '../world/events'

/** Racket's names for the keys whose own name, in lower case, is not one. */
// prettier-ignore
const KEY_NAMES = new Map(Object.entries({
  ArrowLeft: 'left', ArrowRight: 'right', ArrowUp: 'up', ArrowDown: 'down', Enter: '\r', Tab: '\t',
  Backspace: '\b', Delete: '\x7f', PageUp: 'prior', PageDown: 'next', CapsLock: 'capital',
  ScrollLock: 'scroll', PrintScreen: 'snapshot', ContextMenu: 'menu',
}))

function keyName(key: string): string | undefined {
  return KEY_NAMES.get(key) ?? KEY_EVENT.accept(key) ?? KEY_EVENT.accept(key.toLowerCase())
}

/** It remembers the mouse, because a move is a drag while a button is down. */
export class EventTranslator {
  #isButtonDown = false
  #isInside = true

  eventsFor({ type, text, ...point }: ProgramInput, width: number, height: number): WorldEvent[] {
    if (type === 'key' || type === 'keyUp') {
      const key = keyName(text)
      return key === undefined ? [] : [{ type: type === 'key' ? 'key' : 'release', key }]
    }
    if (type !== 'click' && type !== 'release' && type !== 'pointer') return []
    const [x, y] = [Math.floor(point.x) + 0, Math.floor(point.y) + 0]
    const wasInside = this.#isInside
    this.#isInside = x >= 0 && y >= 0 && x <= width && y <= height
    if (type !== 'pointer') this.#isButtonDown = type === 'click'
    const moving = this.#isButtonDown ? 'drag' : 'move'
    const action = { click: 'button-down', release: 'button-up', pointer: moving }[type]
    const actions = this.#isInside
      ? wasInside
        ? [action]
        : ['enter', action]
      : wasInside
        ? ['leave']
        : []
    return actions.map((one) => ({ type: 'mouse', x, y, action: one }))
  }
}
