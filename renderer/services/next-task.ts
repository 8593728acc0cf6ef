/** Lets the windows draw and answer amid long work. Unlike a timer, it is never slowed or delayed. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel()
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close())
    port2.postMessage(null)
  })
}

const SLICE_MS = 10
let sliceEnd = 0
let waiting: Promise<void> | undefined

/** For work in many small steps: it yields only after `SLICE_MS` of work. */
export function yieldIfBusy(): Promise<void> | undefined {
  if (performance.now() < sliceEnd) return undefined
  return (waiting ??= nextTask().then(() => {
    waiting = undefined
    sliceEnd = performance.now() + SLICE_MS
  }))
}
