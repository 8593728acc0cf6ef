/** A program that moves 100 shapes, 60 times a second. */
export const BALLS = `from graphics import *
win = GraphWin("Balls", 800, 600, autoflush=False)
balls = [Circle(Point(8 * n, 6 * n), 12).draw(win) for n in range(100)]
for ball in balls:
    ball.setFill("tomato")
frame = 0
while not win.checkMouse():
    frame += 1
    for ball in balls:
        ball.move(2 if frame % 120 < 60 else -2, 0)
    update(60)`
