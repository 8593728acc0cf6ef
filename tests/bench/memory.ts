import { readdirSync, readFileSync } from 'node:fs'

/** Of a process and all below it, with shared pages counted once. Linux only. */
export function megabytesOf(pid) {
  try {
    const read = (name) => readFileSync(`/proc/${pid}/${name}`, 'utf8')
    const children = readdirSync(`/proc/${pid}/task`).flatMap((task) =>
      read(`task/${task}/children`).split(' ').filter(Boolean),
    )
    const own = Number(/^Pss:\s+(\d+)/m.exec(read('smaps_rollup'))[1]) / 1024
    return children.reduce((sum, child) => sum + megabytesOf(child), own)
  } catch {
    return 0
  }
}
