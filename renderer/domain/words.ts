/** A number for people to read: at most `digits` decimals, and no trailing zeros. */
export function rounded(value: number, digits = 1): string {
  return String(Number(value.toFixed(digits)))
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`
}

/** A value from outside, quoted and cut short enough for a message. */
export function quoted(value: unknown): string {
  const text = value === undefined ? 'nothing' : JSON.stringify(value)
  return text.length > 60 ? `${text.slice(0, 60)}…` : text
}

/** The one of these names that was meant, in any letter case and with stray spaces. */
export function spelledAs(names: readonly string[], given: string): string | undefined {
  const wanted = given.trim().toLowerCase()
  return names.find((name) => name.toLowerCase() === wanted)
}
