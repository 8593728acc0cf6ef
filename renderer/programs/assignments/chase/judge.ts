// Plays a chase in several ways, and gives each check its verdict.
import { mean } from 'simple-statistics'
import type { ProgramUnderTest } from '../../core/assignment'
import { ProgramStopped, type ProgramInput } from '../../core/messages'
import { skipped, type CheckResult, type Verdict } from '../../core/verdicts'
import { checkButtons, findButtons, type ButtonPlaces } from './buttons'
import { CHECKS, MANUAL_CHECKS, type ChaseCheck } from './checks'
import { checkHome, findHero, tryHome } from './home'
import { checkClick, tryMonster } from './monster-click'
import { ChasePlayer, clickAt, FRAMES_TO_SHOW, pressKey, type PlayedChase } from './Player'
import { UNRECORDED } from './report'
import { checkFollows, figuresOf, findChasers, targetOf } from './roles'
import { checkReset, checkSky, checkStar, DARK, FADE, FIRST_CLICK, SECOND_CLICK } from './scenery'
import { checkScore } from './score'
import { checkArray, checkChaseMethods, checkClasses, checkRuns } from './structure'
import { UNSURE } from './words'

/** The slowest suns take 1,800 frames to cross. */
const DAY_AND_NIGHT = 2200
const WATCHED_FRAMES = 400
const GLANCE = 100
const KEYS = [
  'ArrowLeft',
  'ArrowUp',
  'ArrowRight',
  'ArrowDown',
  'n',
  'b',
  't',
  'h',
  'd',
  ' ',
  'r',
  'b',
  'x',
]

type Results = Partial<Record<ChaseCheck, CheckResult>>

/** If no button is shown at first, a click or a key may get past a title screen. */
async function openChase(player: ChasePlayer): Promise<PlayedChase> {
  const first = await player.play(GLANCE)
  const hasButtons = (run: PlayedChase): boolean => Object.keys(findButtons([run])).length > 1
  if (first.end || hasButtons(first)) return first
  for (const opening of [
    clickAt({ x: first.width / 2, y: first.height / 2 }, 1),
    pressKey(' ', 1),
    pressKey('Enter', 1),
  ]) {
    const run = await player.play(GLANCE, opening)
    if (!hasButtons(run)) continue
    player.opening = opening
    return run
  }
  return first
}

/** Each key and each button, and clicks all over the window, by night and by day. */
function handling({ width, height }: PlayedChase, places: ButtonPlaces): ProgramInput[] {
  const grid = [0.15, 0.5, 0.85].flatMap((x) =>
    [0.15, 0.5, 0.8].map((y) => ({ x: x * width, y: y * height })),
  )
  const clicks = [...Object.values(places), ...grid, ...Object.values(places).reverse()]
  return [
    ...clicks.flatMap((point, at) => clickAt(point, FIRST_CLICK + 20 * at)),
    ...KEYS.flatMap((key, at) => pressKey(key, 2 * FIRST_CLICK + 40 * at, 5)),
  ]
}

/** The run with only its dark frames described, since by day the monster may do anything. */
function nightOf(run: PlayedChase): { run: PlayedChase; frame: number } | undefined {
  const levels = run.frames.map(({ sky }) => mean(sky))
  const middle = (Math.max(...levels.slice(1)) + Math.min(...levels.slice(1))) / 2
  const isDark = levels.map(
    (level, at) => at > FIRST_CLICK && (level < DARK || level < middle - 10),
  )
  const frames = run.frames.map((frame, at) => (isDark[at] ? frame : UNRECORDED))
  const dusk = isDark.indexOf(true)
  return dusk < 0
    ? undefined
    : { run: { ...run, frames }, frame: isDark.lastIndexOf(true, dusk + FADE) }
}

async function judgeFigures(
  player: ChasePlayer,
  places: ButtonPlaces,
  { day, ...runs }: Record<'day' | 'night', PlayedChase>,
  results: Results,
): Promise<void> {
  // If NITE does not work, the sketch's own night must do.
  const mayWait = day.classes.some(({ hasChase }) => hasChase)
  const nightfall =
    nightOf(runs.night) ?? (mayWait ? nightOf(await player.play(DAY_AND_NIGHT)) : undefined)
  const { run: night, frame: nightFrame } = nightfall ?? { run: runs.night, frame: SECOND_CLICK }
  const dayFrames = Array.from({ length: FADE }, (_, at) => FIRST_CLICK + FRAMES_TO_SHOW + at)
  results.star = checkStar(
    night,
    nightFrame,
    day.frames[SECOND_CLICK]?.figures ?? [],
    night.frames[nightFrame]?.figures ?? [],
  )

  const { dog, monster } = findChasers(day, night, dayFrames)
  const followed = dog === undefined ? undefined : targetOf(day, dog)
  const trials = places.HOME ? await tryHome(player, places.HOME) : []
  const sureHero = findHero(trials, [dog, monster], followed)
  const hero = sureHero ?? (followed === monster ? undefined : followed)
  results.home = places.HOME ? checkHome(trials, hero) : skipped(UNSURE.button('HOME'))

  const heroRole = hero === undefined ? undefined : { name: 'hero', id: hero }
  const dogRole = dog === undefined ? undefined : { name: 'dog', id: dog }
  results.dog =
    dogRole && heroRole
      ? checkFollows(day, dogRole, heroRole)
      : skipped(UNSURE.role(dogRole ? 'hero' : 'dog'))
  const figure = figuresOf(night).find(({ id }) => id === monster)
  if (!figure || !dogRole) {
    results.monster = results.click = results.score = skipped(UNSURE.role('monster'))
    return
  }
  results.monster = checkFollows(night, { name: 'monster', id: figure.id }, dogRole, heroRole)
  const clicks = await tryMonster(player, night, figure.id)
  results.click = checkClick(clicks, figure)
  results.score = checkScore(clicks, figure)
}

async function judgeAll(player: ChasePlayer, results: Results): Promise<void> {
  const glance = await openChase(player)
  if (glance.classes.length === 0 && glance.end && glance.end.kind !== 'done') return
  results.classes = checkClasses(glance)
  results.chase = checkChaseMethods(glance)
  if (glance.frames.length < GLANCE) return
  results.array = checkArray(glance)

  const idle = await player.play({ until: DAY_AND_NIGHT, every: GLANCE })
  const places = findButtons([glance, idle])
  results.buttons = checkButtons([glance, idle], places)
  await player.play({ until: 2 * WATCHED_FRAMES, every: GLANCE }, handling(glance, places))

  const { DAY, NITE, RESET } = places
  const day = await player.play(WATCHED_FRAMES, DAY ? clickAt(DAY, FIRST_CLICK) : [])
  const night = await player.play(
    WATCHED_FRAMES,
    NITE ? clickAt(NITE, FIRST_CLICK) : pressKey('n', FIRST_CLICK),
  )
  if (Math.min(day.frames.length, night.frames.length) < GLANCE) return
  results.sky =
    DAY && NITE
      ? await checkSky(player, { DAY, NITE }, day, night)
      : skipped(UNSURE.button(DAY ? 'NITE' : 'DAY'))
  results.reset = RESET ? await checkReset(player, RESET, glance) : skipped(UNSURE.button('RESET'))
  await judgeFigures(player, places, { day, night }, results)
}

export async function judgeChase(program: ProgramUnderTest): Promise<Verdict[]> {
  const player = new ChasePlayer(program)
  const results: Results = {}
  let cutShort: CheckResult | undefined
  try {
    await judgeAll(player, results)
  } catch (error) {
    if (!(error instanceof ProgramStopped)) throw error
    cutShort = skipped(error.message)
  }
  results.runs = player.stopped.length === 0 && cutShort ? cutShort : checkRuns(player.stopped)
  for (const check of MANUAL_CHECKS) results[check] = skipped(UNSURE.manual)
  return (Object.keys(CHECKS) as ChaseCheck[]).map((check) => ({
    check,
    ...(results[check] ?? cutShort ?? skipped(UNSURE.notRunning)),
  }))
}
