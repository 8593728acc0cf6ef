import { expect, test } from 'vitest'
import { usedFiles } from '../../../renderer/programs/services/used-files'

const SKETCH = 'void setup() { new Ball(); }'

test.each([
  [{ 'Ball.pde': 'class Ball {}', 'Helpers.pde': 'void help() {}' }, ['Ball.pde', 'Helpers.pde']],
  [{ 'Ball.pde': 'class Ball {}', 'Solution.pde': SKETCH }, ['Ball.pde']],
])('a sketch is sent with its tabs, and never with another sketch: %j', (others, tabs) => {
  const files = Object.entries({ 'Starter.pde': SKETCH, ...others }).map(
    ([path, code]) => [path, new TextEncoder().encode(code)] as const,
  )
  expect([...usedFiles(new Map(files), 'Starter.pde').keys()]).toEqual(['Starter.pde', ...tabs])
})
