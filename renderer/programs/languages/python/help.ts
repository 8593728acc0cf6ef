/** Hints for the errors that beginners meet most often. The first match is used. */
export const HELP: readonly (readonly [RegExp, string])[] = [
  [/Object currently drawn/, 'Clear the window or undraw it first.'],
  [/closed window|window is closed/, 'The window has been closed. Close it last of all.'],
  [/support operation/, 'This kind of shape has no such setting. An Image has no fill, for one.'],
  [/Illegal option value/, 'A text’s size is 5 to 36, and only four faces and four styles exist.'],
  [/color name/, 'Use a name such as "red", or color_rgb(255, 0, 0).'],
  [
    /recognize data in image/,
    'Only GIF, PNG and PPM pictures can be read. Convert it: renaming is not enough.',
  ],
  [
    /'str' object has no attribute '(draw|undraw|move)/,
    'That is a file’s name. Make a picture of it first: Image(Point(x, y), name).',
  ],
  [
    /'GraphWin' object has no attribute '(draw|undraw)|'Image' object has no attribute '(isClosed|clear_win)/,
    'The window and the picture may have changed places in a call.',
  ],
  [
    /'Dice' (object cannot|and 'int')|'int' and 'Dice'/,
    'A Dice is used as a number. Pass its number of sides, or call its roll().',
  ],
  [
    /'(int|float)' and 'method'|'method' and '(int|float)'/,
    'A method is named and not called. Put () after it.',
  ],
  [
    /'(int|float|tuple)' object has no attribute '(clone|x)'/,
    'A Point is needed here: Point(x, y).',
  ],
  [
    /'module' object is not callable/,
    'That is the module. After "import Dice", the class is Dice.Dice.',
  ],
  [/takes no arguments/, 'Check the spelling of __init__, with two underscores on each side.'],
  [
    /takes \d+ positional arguments? but/,
    'Count the arguments. A method’s first parameter is self.',
  ],
  [/missing \d+ required/, 'The call gives fewer arguments than the def asks for.'],
  [/'NoneType' object/, 'Something is None. A function may lack its return.'],
  [/^AttributeError/, 'Check the spelling, and that __init__ sets it with self. in front.'],
  [/^UnboundLocalError/, 'It is used before it has a value. An attribute needs self. in front.'],
  [/^NameError/, 'Check the spelling and the imports. An attribute needs self. in front.'],
  [/^ModuleNotFoundError/, 'Put that file in the program’s folder, and check its capitals.'],
  [/^(Indentation|Tab)Error/, 'Indent the lines of one block alike, and with spaces alone.'],
  [
    /invalid character '[“”‘’„]'/,
    'That is a curly quote, as word processors make them. Type a straight one in its place.',
  ],
  [
    /non-printable character U\+(00A0|202F|200B|FEFF|3000)/,
    'This line has a no-break or invisible space, often from pasting. Type the line again.',
  ],
  [/invalid character/, 'Python does not know this character. Type the plain one in its place.'],
  [
    /^SyntaxError.*(Non-UTF-8|'utf-8' codec|null bytes)/,
    'The file is not saved as UTF-8. In your editor, save it again with that encoding.',
  ],
  [/^SyntaxError/, 'Look for a missing colon, bracket or quote, here or on the line above.'],
  [/^RecursionError/, 'A function keeps calling itself. The limit is 1,000 calls deep.'],
  [/^ZeroDivisionError/, 'The number after / or % is 0.'],
  [/^IndexError/, 'A list’s items are numbered from 0 to one less than its length.'],
  [/concatenate str/, 'Turn the number into text first, with str().'],
]
