type Parts = Record<string, unknown>

const hasParts = (value: unknown): value is Parts => typeof value === 'object' && value !== null

/**
 * A deep copy of plain data. Whatever is equal to its part of an `earlier` copy is that very part, so
 * snapshots stay small, and a view redraws only what has changed.
 */
export function copyOf<Value>(value: Value, earlier?: Value): Value {
  if (!hasParts(value)) return value
  const isList = Array.isArray(value)
  const old = hasParts(earlier) && Array.isArray(earlier) === isList ? earlier : undefined
  const names = Object.keys(value)
  const copy = (isList ? [] : {}) as Parts
  let isSame = old !== undefined && Object.keys(old).length === names.length
  for (const name of names) {
    copy[name] = copyOf(value[name], old?.[name])
    isSame &&= Object.is(copy[name], old?.[name])
  }
  return (isSame ? old : copy) as Value
}
