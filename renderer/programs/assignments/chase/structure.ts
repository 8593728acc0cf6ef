// The checks of a chase's classes and its array, and of how its runs end.
import { PASS, skipped, type CheckResult } from '../../core/verdicts'
import { failedAt, type PlayedChase } from './Player'
import type { ChaseFigure, ChaseReport } from './report'
import { FAILED, UNSURE } from './words'

const LEAST_CLASSES = 7

type Group = ChaseReport['groups'][number]

export function checkRuns(stopped: readonly PlayedChase[]): CheckResult {
  const run = stopped.find(({ end, isStuck }) => end?.kind === 'error' || isStuck) ?? stopped[0]
  if (!run?.end) return PASS
  const { kind, message, stack } = run.end
  if (run.lacksFile) return skipped(UNSURE.missingFile(message))
  if (kind !== 'error' && !run.isStuck) return skipped(message)
  const call = stack.at(-1)
  return failedAt(run, run.frames.length - 1, message, call && { file: call.file, line: call.line })
}

export function checkClasses(run: PlayedChase): CheckResult {
  const count = run.classes.filter(({ isClass }) => isClass).length
  if (count >= LEAST_CLASSES) return PASS
  return run.classes.length >= LEAST_CLASSES
    ? skipped(UNSURE.otherTypes)
    : failedAt(run, 1, FAILED.classes(count))
}

export function checkChaseMethods(run: PlayedChase): CheckResult {
  const names = run.classes.filter(({ hasChase }) => hasChase).map(({ name }) => name)
  return names.length >= 2 ? PASS : failedAt(run, 1, FAILED.chase(names))
}

/** For each frame, those of the group's objects that it shows. */
function drawnOf({ frames }: ChaseReport, { ids }: Group): ChaseFigure[][] {
  return frames.map(({ figures }) => figures.filter(({ id }) => ids.includes(id)))
}

function isLooped(run: ChaseReport, group: Group): boolean {
  return drawnOf(run, group).some(
    (figures) =>
      figures.length === group.ids.length && new Set(figures.map(({ route }) => route)).size === 1,
  )
}

/** Whether its objects stand still on the ground, as trees do and buttons or clouds do not. */
export function isPlanted(run: ChaseReport, group: Group): boolean {
  const figures = drawnOf(run, group).flat()
  const [first] = figures
  const last = figures.findLast(({ id }) => id === first?.id)
  if (!first || !last) return false
  const buttons = run.frames.flatMap(({ labels }) => labels.flatMap(({ button }) => button ?? []))
  const isButton = buttons.some(({ x, y }) => x === first.body.x && y === first.body.y)
  const isOnGround = figures.some(({ box }) => box.y + box.height / 2 > run.height * 0.2)
  return !isButton && isOnGround && Math.abs(first.centre.x - last.centre.x) < 10
}

export function checkArray(run: PlayedChase): CheckResult {
  const threes = run.groups.filter(({ isArray, ids }) => isArray && ids.length === 3)
  if (threes.some((group) => isLooped(run, group))) return PASS
  const other = run.groups.find(
    (group) => group.ids.length >= 3 && isLooped(run, group) && isPlanted(run, group),
  )
  if (other)
    return skipped(
      UNSURE.otherGroup(
        `${other.isArray ? 'an array' : 'a list'} of ${other.ids.length} objects of the class ${other.className}`,
      ),
    )
  const [three] = threes
  if (!three) return failedAt(run, 1, FAILED.noArray)
  const drawn = drawnOf(run, three)
  const most = Math.max(...drawn.map(({ length }) => length))
  if (most === 0) return skipped(UNSURE.drawnElsewhere(three.className))
  const frame = drawn.findIndex(({ length }) => length === most)
  return failedAt(
    run,
    frame,
    (most < 3 ? FAILED.notDrawn : FAILED.noLoop)(three.className),
    drawn[frame]?.[0]?.location,
  )
}
