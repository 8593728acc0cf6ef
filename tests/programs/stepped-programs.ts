/** A recursion and two names for one circle, all in one frame. */
export const RINGS = `from graphics import *

def nest(win, radius):
    if radius < 10:
        return 0
    Circle(Point(100, 100), radius).draw(win)
    return 1 + nest(win, radius / 2)

win = GraphWin("Rings")
left = Circle(Point(30, 30), 10)
left.setFill("tomato")
right = left
right.move(140, 0)
left.draw(win)
print(nest(win, 80), "rings")
win.getMouse()
`
