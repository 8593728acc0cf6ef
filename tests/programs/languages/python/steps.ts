/** Each step of a trace with its whole state, in which a value is a text or a `{ id, type, parts }`. */
export function statesOf(steps) {
  const [calls, objects] = [new Map(), new Map()]
  let printed = ''
  return steps.map((step) => {
    for (const call of step.calls ?? []) calls.set(call.depth, call)
    for (const object of step.objects ?? []) objects.set(object.id, object)
    printed += step.printed ?? ''
    return { ...step, printed, calls: new Map(calls), objects: new Map(objects) }
  })
}

/** A value as text. An object shows its parts, unless it is met for a second time. */
export function textOf({ objects }, value, met = []) {
  if (typeof value === 'string') return value
  if (met.includes(value.id)) return `#${met.indexOf(value.id)}`
  met.push(value.id)
  const { type, parts } = objects.get(value.id)
  return `${type}(${namedText({ objects }, parts, met)})`
}

export function namedText(state, named, met = []) {
  return named.map(([name, value]) => `${name}=${textOf(state, value, met)}`).join(' ')
}

/** The variables of the call at this depth, or else of the innermost one. */
export function variablesText(state, depth = state.depth) {
  return namedText(state, state.calls.get(depth).variables)
}
