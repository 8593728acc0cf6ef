/** A number for people to read: at most `digits` decimals, and no trailing zeros. */
export function rounded(value: number, digits = 1): string {
  return String(Number(value.toFixed(digits)))
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`
}

/** As in "a, b or c". Modules call it as they load, and `Intl.ListFormat` takes 15 ms to start. */
export function alternatives(choices: readonly string[]): string {
  const first = choices.slice(0, -1).join(', ')
  return choices.length > 1 ? `${first} or ${choices.at(-1)}` : choices.join('')
}

/** A value from outside, quoted and cut short enough for a message. */
export function quoted(value: unknown): string {
  const text = value === undefined ? 'nothing' : JSON.stringify(value)
  return text.length > 60 ? `${text.slice(0, 60)}…` : text
}

/** The name that matches `given`, ignoring letter case and surrounding spaces. */
export function matchName(names: readonly string[], given: string): string | undefined {
  const wanted = given.trim().toLowerCase()
  return names.find((name) => name.toLowerCase() === wanted)
}

/** A share in percent. A rare event is never rounded to 0%, nor a likely one to 100%. */
export function percent(share: number, digits = 2): string {
  const least = 10 ** -digits
  if (share === 0 || share === 1) return `${share * 100}%`
  if (share * 100 < least) return `<${least.toFixed(digits)}%`
  if (share * 100 > 100 - least) return `>${(100 - least).toFixed(digits)}%`
  return `${(share * 100).toFixed(digits)}%`
}
