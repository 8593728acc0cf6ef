/** How many letters at the start all of these share. */
function sharedStart(names: readonly string[][]): number {
  const [first = []] = names
  const differs = first.findIndex((letter, at) => names.some((name) => name[at] !== letter))
  return differs < 0 ? first.length : differs
}

/** Shortens names to fit under a plot, so that different names still get different labels. */
export function shortLabels(names: readonly string[], longest: number): string[] {
  const letters = names.map((name) => Array.from(name))
  function cutAt(start: (name: string[]) => number): string[] {
    return letters.map((name) => {
      if (name.length <= longest) return name.join('')
      const from = Math.min(start(name), name.length - longest + 1)
      const rest = [...(from > 0 ? ['…'] : []), ...name.slice(from)]
      return (rest.length > longest ? [...rest.slice(0, longest - 1), '…'] : rest).join('')
    })
  }
  const shared = sharedStart(letters.filter(({ length }) => length > longest))
  const [heads, ...others] = [
    cutAt(() => 0),
    cutAt(() => shared),
    cutAt(({ length }) => length),
  ] as const
  const distinct = [heads, ...others].find((labels) => new Set(labels).size === new Set(names).size)
  return distinct ?? heads.map((label, at) => `${at + 1} ${label}`)
}
