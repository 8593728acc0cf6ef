/** Long work awaits this often, so that its caller can let the windows draw and answer. */
export type Pause = () => Promise<void> | void

export const noPause: Pause = () => {}

export async function mapWithPauses<Item, Result>(
  items: Iterable<Item>,
  convert: (item: Item) => Result | Promise<Result>,
  pause: Pause,
): Promise<Result[]> {
  const results: Result[] = []
  for (const item of items) {
    await pause()
    results.push(await convert(item))
  }
  return results
}
