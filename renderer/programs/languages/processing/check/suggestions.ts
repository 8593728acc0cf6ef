import { NAMES } from '../messages'

/** Whether one letter was added, left out or replaced, or two were swapped. */
function isOneSlipFrom(a: string, b: string): boolean {
  let at = 0
  while (at < a.length && a[at] === b[at]) at++
  const [restA, restB] = [a.slice(at), b.slice(at)]
  const swapped = restA.charAt(1) + restA.charAt(0) + restA.slice(2)
  return (
    [restA.slice(1), swapped].includes(restB) || [restA, restA.slice(1)].includes(restB.slice(1))
  )
}

/** A sentence that offers a name which is spelt almost alike, or nothing. */
export function suggest(name: string, known: readonly string[]): string {
  const others = known.filter((one) => one !== name)
  const near =
    others.find((one) => one.toLowerCase() === name.toLowerCase()) ??
    others.find((one) => name.length > 3 && isOneSlipFrom(name.toLowerCase(), one.toLowerCase()))
  return near ? NAMES.suggestion(near) : ''
}
