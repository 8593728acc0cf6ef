import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

const FOLDER = join(import.meta.dirname, 'fixtures/right')

/** Right programs, in the shapes that submissions have. */
export const RIGHT = Object.fromEntries(
  readdirSync(FOLDER).map((name) => [name.slice(0, -3), readFileSync(join(FOLDER, name), 'utf8')]),
)

/** A right program, with each text replaced by the one after it. */
export function edited(name, ...pairs) {
  let code = RIGHT[name]
  for (let at = 0; at < pairs.length; at += 2) {
    if (!code.includes(pairs[at])) throw new Error(`${name} has no ${pairs[at]}`)
    code = code.replaceAll(pairs[at], pairs[at + 1])
  }
  return code
}

const plain = (...pairs) => edited('plain', ...pairs)
const ONE = 'horse1.crossed_finish_line(650)'
const TWO = 'horse2.crossed_finish_line(650)'
const ROLL = 'self.x += self.dice.roll()'
const DRAW = 'self.image.draw_at_pos(self.window, self.x, self.y)'
const START = '    win.getMouse()\n\n'
const END = '    win.getMouse()\n    win.close()'
const TIE = `if ${ONE} and ${TWO}:`
const REDRAW = '        win.clear_win()\n        finish.draw(win)\n'
const IMPORT = 'from Dice import Dice'
const ownDice = (roll) => `import random
class Dice:
    def __init__(self, sides):
        self.sides = sides
    def roll(self):
        return ${roll}`
const WINDOW = '    win = GraphWin'
const first = (...lines) =>
  plain(WINDOW, `${lines.map((line) => `    ${line}\n`).join('')}${WINDOW}`)
const OWN_WORDS = [
  '"Tie"',
  '"A draw"',
  '"Horse 1 is the winner"',
  '"Fox wins"',
  '"Horse 2 is the winner"',
  '"Hare wins"',
]
const NUMBERED = [
  'Horse 1 is the winner',
  '1번 말 승리',
  'Horse 2 is the winner',
  '2번 말 승리',
  '"Tie"',
  '"무승부"',
]

export const GREATER = plain('>= x', '> x')
export const NO_TIE = plain(`    ${TIE}\n        print("Tie")\n    elif`, '    if')
export const DRAWS_TWICE = plain(REDRAW, '')

/** More right programs, each of which differs from a plain one in one way. */
// prettier-ignore
export const VARIANTS = [
  ['drawn below its y', plain('self.x, self.y)', 'self.x, self.y + 40)')],
  ['keeping an index and energy', plain(ROLL, `${ROLL}\n        self.x_index += 1\n        self.max_energy -= 2`, 'self.x = 50', 'self.x_index, self.max_energy, self.x = 0, 900, 50')],
  ['bobbing at random', plain(ROLL, `${ROLL}\n        self.y += __import__("random").choice([-1, 0, 1]) * (self.x < 70)`)],
  ['remembering that it has crossed', plain('return self.x >= x', 'self.done = self.x >= x\n        return self.done', ROLL, `if not self.done:\n            ${ROLL}`)],
  ['with a die made of random()', plain(IMPORT, ownDice('int(random.random() * self.sides) + 1'))],
  ['with a die that has its own generator', plain(IMPORT, ownDice('random.Random().randint(1, self.sides)'))],
  ['importing as PyCharm does', plain(IMPORT, 'from A2.Dice import Dice', 'from graphics', 'from course.A2.graphics')],
  ['importing a module from its folder', plain(IMPORT, 'from A2 import Dice', 'Dice(speed)', 'Dice.Dice(speed)')],
  ['asking for y or n', first('if input("Race? ") != "y":', '    return')],
  ['asking for a word that it lists', first('while input("Track (grass/sand)? ") not in ("grass", "sand"):', '    pass')],
  ['asking for a name that is no number', first('assert input("Name? ").isalpha()', 'int(input("Bet? "))')],
  ['printing 20,001 lines', first('for n in range(20_001):', '    print("line", n)')],
  ['building a large list', first('big = [0 for _ in range(3_000_000)]')],
  ['recursing deeply', first('sys.setrecursionlimit(30_000)', 'def down(n): return n and down(n - 1)', 'down(20_000)')],
  ['testing its class first', plain('    finish = ', '    trial = Horse(1, 0, knight, win)\n    trial.move()\n    assert trial.crossed_finish_line(51)\n    finish = ')],
  ['asking about a line half-way', plain('        update(30)', '        update(30)\n        horse1.crossed_finish_line(350)')],
  ['playing again for ever', edited('plays-again', 'race(win)\nrace(win)', 'while True:\n    race(win)')],
]

/** Programs of which a check must not guess: what they do, the checks that are skipped, the program. */
// prettier-ignore
export const OPEN = [
  ['a file name as the image', 'horse', plain('self.image = image', 'self.image = Image(Point(0, 0), image)', '100, knight', '100, "knight.gif"', '250, wizard', '250, "wizard.gif"')],
  ['random in place of Dice', 'move', plain('self.dice.roll()', '__import__("random").randint(1, self.dice.number_of_sides)')],
  ['crossing by a nose', 'crossed', plain('self.x >= x', 'self.x + 40 >= x')],
  ['a last round that is not shown', 'draw', edited('draws-before-moving', '\nwin.clear_win()\nh1.draw()\nh2.draw()\nline.draw(win)', '')],
  ['a line that only a wide picture reaches', 'line', plain('line(650)', 'line(600)')],
  ['a flag for a line', 'ready line', plain('Line(Point(650, 0), Point(650, 350))', 'Circle(Point(650, 20), 10)')],
  ['more words around the result', 'wording', plain('"Tie"', '"It is a tie!"')],
  ['an error that follows from an answer', 'runs', plain('win.close()', 'low, high = input("Range? ").split("-")')],
]

/** What is wrong, the checks that fail, and the program. */
// prettier-ignore
export const MISTAKES = [
  ['a missing colon', 'runs', plain('def main():', 'def main()')],
  ['a misspelt attribute', 'runs', plain(ROLL, 'self.x += self.die.roll()')],
  ['a method that the window lacks', 'runs', plain('clear_win', 'clear')],
  ['drawing twice', 'runs', DRAWS_TWICE],
  ['drawing again after delete("all")', 'runs', plain('clear_win()', 'delete("all")')],
  ['a roll that is not called', 'runs', plain('roll()', 'roll')],
  ['an error in the tie alone', 'runs', plain('print("Tie")', 'print(Tie)')],
  ['closing before the last click', 'runs', plain(END, '    win.close()\n    win.getMouse()')],
  ['a loop that never moves on', 'runs', plain(START, `${START}    while True:\n        pass\n`)],
  ['a module that was not submitted', 'runs', plain('from Dice', 'from Dices')],

  ['image and window swapped throughout', 'horse', plain('image, window):', 'window, image):', 'knight, win)', 'win, knight)', 'wizard, win)', 'win, wizard)')],
  ['speed and y swapped throughout', 'horse', plain('speed, y,', 'y, speed,', '6, 100', '100, 6', '6, 250', '250, 6')],
  ['a Dice as the speed', 'horse', plain('Dice(speed)', 'speed', 'Horse(6,', 'Horse(Dice(6),')],
  ['a fifth parameter', 'horse', plain('window):', 'window, x):', 'self.x = 50', 'self.x = x', ', win)', ', win, 50)')],
  ['another name for a method', 'horse', plain('crossed_finish_line', 'finished')],
  ['another name for the class', 'horse', plain('class Horse', 'class Pony', '= Horse(', '= Pony(')],
  ['draw taking the window', 'horse', plain('def draw(self)', 'def draw(self, win)', '1.draw()', '1.draw(win)', '2.draw()', '2.draw(win)')],
  ['a main that is never called', 'horse', plain('"__main__"', '"main"')],
  ['image and window swapped in the call', 'runs horse', plain('knight, win)', 'win, knight)')],
  ['a Dice passed to a Dice', 'runs horse', plain('Horse(6,', 'Horse(Dice(6),')],
  ['one underscore in __init__', 'runs horse', plain('__init__', '_init_')],

  ['two rolls', 'move', plain(ROLL, `${ROLL} + self.dice.roll()`)],
  ['a roll that is thrown away', 'move', plain(ROLL, `self.dice.roll()\n        ${ROLL}`)],
  ['a doubled roll', 'move', plain(ROLL, `${ROLL} * 2`)],
  ['one added to the roll', 'move', plain(ROLL, `${ROLL} + 1`)],
  ['the speed in place of a roll', 'move', plain(ROLL, 'self.x += self.dice.number_of_sides')],
  ['one roll for the whole race', 'move', plain('Dice(speed)', 'Dice(speed).roll()', ROLL, 'self.x += self.dice')],
  ['a die that always has six sides', 'move', plain('Dice(speed)', 'Dice(6)')],
  ['an own die that can show 0', 'move', plain(IMPORT, ownDice('random.randint(0, self.sides)'))],
  ['an own die that lacks its top face', 'move', plain(IMPORT, ownDice('random.randrange(1, self.sides)'))],
  ['a boost late in the race', 'move', plain(ROLL, `${ROLL} + (self.x > 500)`)],
  ['a die that ignores the speed', 'move', plain('Dice(speed)', 'Dice(8)')],
  ['x set to the roll', 'move', plain('self.x += ', 'self.x = ')],
  ['a roll that is not kept', 'move', plain('self.x += ', 'x = self.x + ')],
  ['running backwards', 'move', plain('self.x += ', 'self.x -= ')],

  ['x and y swapped', 'draw', plain('self.x, self.y)', 'self.y, self.x)')],
  ['a picture that stays at the start', 'draw', plain('self.x, self.y)', '50, self.y)')],
  ['both in one lane', 'draw', plain('self.x, self.y)', 'self.x, 100)')],
  ['a draw that does nothing', 'draw', plain(DRAW, 'pass')],
  ['one horse left undrawn', 'draw', plain('        horse2.draw()\n', '')],
  ['clearing after drawing', 'draw', plain('        update(30)', `${REDRAW}        update(30)`)],
  ['never updating', 'draw', plain('        update(30)\n', '')],
  ['a trail of pictures', 'draw', plain(REDRAW, '', 'image.draw_at', 'image.clone().draw_at')],
  ['a picture that runs ahead', 'draw', edited('moves-the-image', 'move(self.last_roll, 0)', 'move(self.x, 0)')],

  ['> for >=', 'crossed', GREATER],
  ['> for >=, from x = 20', 'crossed', edited('undraws-first', 'x_pos < x', 'x_pos <= x')],
  ['== for >=', 'crossed', plain('>= x', '== x')],
  ['<= for >=', 'crossed', plain('>= x', '<= x')],
  ['a line that is built in', 'crossed', plain('>= x', '>= 650')],
  ['no return', 'crossed', plain('return self.x', 'self.x')],
  ['y in place of x', 'crossed', plain('self.x >= x', 'self.y >= x')],

  ['no click at the start', 'ready', plain(START, '')],
  ['a start that does not need its click', 'ready', plain(START, '    for _ in range(90):\n        win.checkMouse()\n        update(30)\n')],
  ['a key at the start', 'ready', plain(START, '    win.getKey()\n')],
  ['a click before anything is drawn', 'ready', plain(START, '', '    finish = ', '    win.getMouse()\n    finish = ')],
  ['no line before the click', 'ready', plain(`    finish.draw(win)\n${START}`, START)],
  ['one horse before the click', 'ready', plain('    horse2.draw()\n    finish', '    finish')],
  ['no line at all', 'ready', plain('finish.draw(win)', 'pass')],

  ['waiting for both to cross', 'rounds', plain(`${ONE} or`, `${ONE} and`)],
  ['watching one horse', 'rounds', plain(` or ${TWO}`, '')],
  ['leaving in mid-round', 'rounds', plain('        horse2.move()', `        if ${ONE}:\n            break\n        horse2.move()`)],
  ['one horse moving twice', 'rounds', plain('horse2.move()', 'horse1.move()')],
  ['a horse that never moves', 'rounds', plain('        horse2.move()\n', '')],
  ['a fixed number of rounds', 'rounds', plain(`while not (${ONE} or ${TWO})`, 'for _ in range(100)')],
  ['if for while', 'rounds', plain('while not', 'if not')],
  ['a click for every round', 'rounds', plain('update(30)', 'win.getMouse()')],
  ['a loop that asks and never moves', 'rounds', plain('        horse1.move()\n        horse2.move()\n', '')],
  ['a loop with a > of its own', 'rounds', plain(`not (${ONE} or ${TWO})`, 'horse1.x <= 650 and horse2.x <= 650')],

  ['a line that is not drawn again', 'line', plain(REDRAW, '        win.clear_win()\n')],
  ['a line drawn before clearing', 'line', plain(REDRAW, '        finish.undraw()\n        finish.draw(win)\n        win.clear_win()\n')],
  ['a line under the grass', 'line', plain(REDRAW, `${REDRAW}        grass = Rectangle(Point(0, 0), Point(700, 350))\n        grass.setFill("green")\n        grass.draw(win)\n`)],
  ['a line of its own for each horse', 'line', plain(TWO, 'horse2.crossed_finish_line(600)')],
  ['a race to another line', 'line', plain('line(650)', 'line(400)')],

  ['the winners swapped', 'winner', plain(`elif ${ONE}`, `elif ${TWO}`)],
  ['one winner for both', 'winner', plain('Horse 2 is', 'Horse 1 is')],
  ['counting from 0', 'winner', edited('three-in-a-list', 'enumerate(horses, 1)', 'enumerate(horses)')],
  ['a method that is not called', 'winner', plain(`elif ${ONE}`, 'elif horse1.crossed_finish_line')],
  ['nothing for horse 2', 'winner', plain('print("Horse 2 is the winner")', 'pass')],
  ['or for and in the tie', 'winner', plain(TIE, `if ${ONE} or ${TWO}:`)],

  ['no tie', 'tie', NO_TIE],
  ['a result in mid-round as well', 'tie wording', plain('        horse2.move()', `        if ${ONE}:\n            print("Horse 1 is the winner")\n        horse2.move()`)],
  ['the tie asked last', 'tie', plain(TIE, `if ${ONE}:`, 'print("Tie")', 'print("Horse 1 is the winner")')],
  ['a tie only when level', 'tie', plain(TIE, 'if horse1.x == horse2.x:', `elif ${ONE}`, 'elif horse1.x > horse2.x')],
  ['a tie unless horse 2 is ahead', 'tie', plain(TIE, `if ${ONE} and ${TWO} and horse1.x >= horse2.x:`)],
  ['a tie and a winner', 'tie', plain('    elif', '    if')],
  ['a silent tie', 'tie', plain('print("Tie")', 'pass')],
  ['a tie only of all three', 'tie', edited('three-in-a-list', 'len(done) > 1', 'len(done) > 2')],

  ['own words', 'wording', plain(...OWN_WORDS)],
  ['own words with numbers', 'wording', plain(...NUMBERED)],
  ['own words for the tie', 'wording', plain('"Tie"', '"Dead heat"')],
  ['the result twice', 'wording', edited('deletes-all', '    print(result)\n', '    print(result)\n    print(result)\n')],
  ['own words with a count', 'wording', plain('is the winner"', 'wins at", max(horse1.x, horse2.x)')],
  ['a result that is only drawn', 'wording', edited('deletes-all', '    print(result)\n', '')],
  ['no result', 'wording', plain('print(', 'str(')],
  ['own words, and no tie', 'tie wording', plain(...OWN_WORDS, '"A draw"', '"Fox wins"')],
  ['own words, with the numbers swapped', 'wording', plain(...NUMBERED, `elif ${ONE}`, `elif ${TWO}`)],

  ['no click at the end', 'ending', plain(END, '    win.close()')],
  ['the click before the result', 'ending', plain(END, '    win.close()', `    ${TIE}`, `    win.getMouse()\n    ${TIE}`)],
  ['a sleep for the click', 'ending', plain(END, '    time.sleep(3)')],
  ['Enter for the click', 'ending', plain(END, '    input()')],
  ['the click in one branch', 'ending', plain(END, '        win.getMouse()')],
]
