# Change a number or a colour, and save: Tickworld plays it again at once.
from random import randint

from graphics import *

FLAKES = 40
WIND = 1


class Flake:
    def __init__(self, window):
        self.x = randint(0, 560)
        self.y = randint(0, 340)
        self.speed = randint(1, 3)
        self.shape = ball(window, self.x, self.y, 1 + self.speed, "white")

    def fall(self):
        x = (self.x + WIND) % 560
        y = (self.y + self.speed) % 340
        self.shape.move(x - self.x, y - self.y)
        self.x = x
        self.y = y


def ball(window, x, y, radius, colour):
    circle = Circle(Point(x, y), radius)
    circle.setFill(colour)
    circle.setOutline(colour)
    return circle.draw(window)


def snowman(window, x, y):
    ball(window, x, y, 28, "white")
    ball(window, x, y - 40, 19, "white")
    ball(window, x - 7, y - 46, 2, "black")
    ball(window, x + 7, y - 46, 2, "black")
    ball(window, x, y - 39, 3, "orange")


def main():
    win = GraphWin("Snowfall", 560, 340, autoflush=False)
    win.setBackground("midnight blue")
    ball(win, 470, 70, 32, "khaki1")
    ball(win, 280, 1050, 800, "lavender")
    snowman(win, 180, 260)
    flakes = [Flake(win) for _ in range(FLAKES)]
    snowmen = 1
    print("Click to build a snowman.")

    while True:
        for flake in flakes:
            flake.fall()
        click = win.checkMouse()
        if click:
            snowman(win, click.getX(), click.getY())
            snowmen += 1
            print("Snowmen:", snowmen)
        update(30)


main()
