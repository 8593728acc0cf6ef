// Programs as generators of frames, which need no language. The window is 200 by 100 pixels.
import { assignmentFrom } from '../../../../renderer/programs/assignments/custom'
import { withExpectations } from '../../../../renderer/programs/assignments/custom/expectations'
import { checkAssignment } from '../../../../renderer/programs/assignments/custom/file'
import { FrameServer } from '../../../../renderer/programs/core/FrameServer'
import { LANGUAGES } from '../../../../renderer/programs/languages'

const WINDOW = { id: 1, title: '', width: 200, height: 100, background: '#f0f0f0', closed: false }
const WHITE = { kind: 'background', points: [], fill: '#ffffff' }

export const circle = (x, y = 50, fill = '#ff0000', r = 10) => ({
  kind: 'oval',
  points: [x - r, y - r, x + r, y + r],
  fill,
  source: { file: 'a', line: 7 },
})
export const box = (points, fill = '#0000ff') => ({ kind: 'rectangle', points, fill })
export const label = (text, x = 100, y = 20) => ({
  kind: 'text',
  text,
  points: [x, y],
  fill: '#000000',
})
export const frame = (shapes, more) => ({
  ms: 50,
  windows: [WINDOW],
  painted: [WHITE, ...shapes],
  ...more,
})
export const waiting = (shapes, waitingFor = 'click', more = {}) =>
  frame(shapes, { ms: 0, waitingFor, ...more })

/** `draw` gives the shapes of each frame, from its number. */
export const animation = (draw) =>
  function* () {
    for (let n = 0; ; n++) yield frame(draw(n))
  }

export const still = (...shapes) =>
  function* () {
    yield waiting(shapes)
  }

export function sourceOf(program) {
  const server = new FrameServer(program)
  return {
    start: (request) => server.answer(JSON.stringify({ ...request, main: 'a' })),
    advance: (request) => server.answer(JSON.stringify(request)),
  }
}

/** The verdict of one check. */
export async function verdictOf(
  program,
  check,
  { inputs = [], solution, frames, code = '', spareStart } = {},
) {
  const given = checkAssignment({
    title: 'Test',
    scenarios: [{ name: 'play', seconds: 4, inputs, spareStart }],
    checks: [{ id: 'it', ...check }],
    solution: { main: 'a', files: { a: '' } },
  })
  const file = solution ? await withExpectations(given, sourceOf(solution)) : given
  const language = { ...LANGUAGES[0], hasOwnTests: true }
  const underTest = { language, sources: [code], frames: frames ?? sourceOf(program) }
  const stored = checkAssignment(JSON.parse(JSON.stringify(file)))
  return (await assignmentFrom(stored).check(underTest))[0]
}
