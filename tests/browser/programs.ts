// A model-written program in each language, and an assignment for it.
import { join } from 'node:path'
import { folderOf } from '../programs/submissions'

export const PROGRAMS = {
  Python: {
    main: 'ball.py',
    code: `import random
from graphics import *

win = GraphWin("Ball", 300, 200)
ball = Circle(Point(20, 100), 15)
ball.setFill("red")
ball.draw(win)
print("rolled", random.randint(1, 10**6))
for turn in range(40):
    ball.move(5, 0)
    update(30)
win.getMouse()
`,
  },
  Racket: {
    main: 'ball.rkt',
    code: `#lang htdp/isl+
(require 2htdp/image)
(require 2htdp/universe)
(list "rolled" (random 1000000))
(define (show x)
  (place-image (circle 15 "solid" "red") x 100 (empty-scene 300 200)))
(big-bang 20
  [on-tick (lambda (x) (min 220 (+ x 5)))]
  [to-draw show])
`,
  },
  Processing: {
    main: 'Ball.pde',
    code: `float x = 20;

void setup() {
  size(300, 200);
  println("rolled", int(random(1000000)), sin(1));
}

void draw() {
  background(255);
  x = min(220, x + 5);
  fill(255, 0, 0);
  circle(x, 100, 30);
}
`,
  },
}

export const CHECKS = [
  { id: 'moves', kind: 'moves', shape: 'circle', direction: 'right' },
  { id: 'says', kind: 'says', text: 'thrown' },
]

/** Writes the students' copy, whose starter fails the second check. Gives its path. */
export function assignmentFor(folder, { main, code }, members = {}) {
  const file = {
    format: 'tickworld-assignment',
    version: 1,
    title: 'Rolling ball',
    task: 'Roll a ball to the right, and print “thrown”.',
    scenarios: [{ name: 'watch', seed: 1, seconds: 2 }],
    checks: CHECKS,
    starter: { main, files: { [main]: code } },
    ...members,
  }
  return join(folderOf(folder, { 'ball.json': JSON.stringify(file) }), 'ball.json')
}
