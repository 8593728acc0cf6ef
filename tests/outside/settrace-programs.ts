// Model-written programs of a first course. None has a comprehension, which was a call of its own
// before Python 3.12.
export const PROGRAMS = {
  'a sum': `total = 0
for n in range(1, 6):
    total += n * n
print(total)`,
  collatz: `n, steps = 6, 0
while n != 1:
    if n % 2:
        n = 3 * n + 1
    else:
        n //= 2
    steps += 1
print(steps)`,
  'break, continue and else': `for n in range(2, 8):
    if n == 3:
        continue
    for d in range(2, n):
        if n % d == 0:
            break
    else:
        print(n, "is prime")
done = True`,
  fibonacci: `def fib(n):
    if n < 2:
        return n
    return fib(n - 1) + fib(n - 2)
print(fib(5))`,
  hanoi: `def hanoi(n, source, target, spare):
    if n:
        hanoi(n - 1, source, spare, target)
        target.append(source.pop())
        hanoi(n - 1, spare, target, source)
pegs = [[3, 2, 1], [], []]
hanoi(3, *pegs)
print(pegs)`,
  'two names for one list': `a = [1, 2]
b = a
c = a[:]
b.append(3)
c += [4]
a = a + [5]
a.append(a)
print(b, c)`,
  'a grid with one row': `grid = [[0] * 2] * 2
grid[0][1] = 7
grid[1] = [0, 7]
grid[0][0] = 1.0
del grid[0]
print(grid)`,
  'bubble sort': `def sort(items):
    for end in range(len(items) - 1, 0, -1):
        for at in range(end):
            if items[at] > items[at + 1]:
                items[at], items[at + 1] = items[at + 1], items[at]
numbers = [4, 1, 3, 2]
print(sort(numbers), numbers)`,
  'merge sort': `def sort(items):
    if len(items) < 2:
        return items
    left, right = sort(items[:len(items) // 2]), sort(items[len(items) // 2:])
    merged = []
    while left and right:
        merged.append((left if left[0] < right[0] else right).pop(0))
    return merged + left + right
print(sort([5, 2, 4, 1]))`,
  'counting words': `counts = {}
for word in "the café the cat's".split():
    counts[word] = counts.get(word, 0) + 1
seen = {1, 2}
seen.add(3)
places = {(0, 1): None, 2: True}
print(counts)`,
  'a class': `class Account:
    opened = 0
    def __init__(self, owner):
        self.owner = owner
        self.balance = 0
        Account.opened += 1
    def pay(self, other, amount):
        self.balance -= amount
        other.balance += amount
    def __str__(self):
        return f"{self.owner}: {self.balance}"
ann, bo = Account("Ann"), Account("Bo")
ann.pay(bo, 2.5)
print(ann, bo)`,
  inheritance: `class Shape:
    def __init__(self, name):
        self.name = name
class Square(Shape):
    def __init__(self, side):
        super().__init__("square")
        self.side = side
    @property
    def area(self):
        return self.side ** 2
print(Square(3).area)`,
  'a linked list': `class Node:
    def __init__(self, value, rest):
        self.value, self.rest = value, rest
head = None
for n in range(3):
    head = Node(n, head)
before = None
while head:
    head.rest, before, head = before, head, head.rest
print(before.value)`,
  'a closure': `def counter():
    count = 0
    def step(by=1):
        nonlocal count
        count += by
        return count
    step()
    return step
step = counter()
print(step(), step(5))`,
  'a global and a default': `calls = 0
def collect(item, into=[], *others, **options):
    global calls
    calls += 1
    into.append(item)
    return into
first = collect(1)
second = collect(2, loud=True)
print(collect(3, [], 4), first is second)`,
  'a generator': `def countdown(n):
    while n > 0:
        yield n
        n -= 1
numbers = countdown(3)
first = next(numbers)
for n in numbers:
    print(n)
print("go")`,
  'a caught error': `def divide(a, b):
    return a / b
def careful(b):
    try:
        return divide(1, b)
    except ZeroDivisionError as error:
        print(error)
    finally:
        print("done")
    return -1
print(careful(0), careful(4))`,
  'functions as values': `def twice(f, x):
    return f(f(x))
names = sorted(["ccc", "a", "bb"], key=lambda name: len(name))
print(twice(lambda n: n * 2,
            len(names)))`,
  'match and a loop on one line': `def describe(point):
    match point:
        case (0, 0):
            return "origin"
        case (x, 0) if x > 0:
            return "right"
        case _:
            return "elsewhere"
for point in (0, 0), (2, 0), (1, 1): print(describe(point))
end = 1`,
  'a ball over several frames': `import time
def fall(ball):
    ball["speed"] += 9.8
    time.sleep(0.01)
    ball["y"] -= ball["speed"]
ball = {"y": 50, "speed": 0}
while ball["y"] > 0:
    fall(ball)
    print(round(ball["y"]))
time.sleep(0.01)`,
}
