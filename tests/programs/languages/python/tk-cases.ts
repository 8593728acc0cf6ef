// Programs that print the same here as on Tk. Each follows WINDOW, and none needs an input.
export const WINDOW = 'from graphics import *\nwin = GraphWin("W", 101, 101)\n'

// prettier-ignore
export const AS_ON_TK = [
  ['timers in their order', 'win.after(30, print, "b"); win.after(10, print, "a"); win.after_cancel(win.after(20, print, "x")); win.after(50, win.quit); win.mainloop()', 'a\nb'],
  ['a timer only at an update', 'win.after(0, print, "b"); time.sleep(0.1); print("a"); update()', 'a\nb'],
  ['a timer when a shape is drawn', 'win.after(0, print, "a"); Point(1, 1).draw(win); print("b")', 'a\nb'],
  ['a timer during getMouse', 'win.after(10, win.close)\ntry: win.getMouse()\nexcept GraphicsError as error: print(error)', 'getMouse in closed window'],
  ['an item that moves', 'r = win.create_rectangle((30, 40), 10, 20, tags="box"); win.move("box", 1, 2); print(win.coords(r)); win.delete("box"); print(win.coords(r), win.find_all())', '[11.0, 22.0, 31.0, 42.0]\n[] ()'],
  ['an arc’s angles', 'a = win.create_arc(0, 0, 9, 9, start=-10, style=tk.CHORD); win.itemconfig(a, extent=-400); print([win.itemcget(a, name) for name in ("start", "extent", "style")])', "['350.0', '-40.0', 'chord']"],
  ['Tk’s own errors', 'for wrong in (lambda: win.setBackground("reddish"), lambda: win.create_line(1, 2, 3), lambda: win.create_line(1, 2, 3, 4, outline="red"), lambda: win.master.geometry("big"), lambda: Image(Point(0, 0), 1, 1).save("a.jpg")):\n    try: wrong()\n    except tk.TclError as error: print(error)', 'unknown color name "reddish"\nwrong # coordinates: expected an even number, got 3\nunknown option "-outline"\nbad geometry specifier "big"\nimage file format "jpg" is unknown'],
  ['the window’s title and place', 'win.master.title("New"); win.master.geometry("80x60+5+6"); update(); print(win, win.master.geometry(), repr(win.lastKey))', "GraphWin('New', 101, 101) 80x60+5+6 ''"],
  ['a saved picture', 'i = Image(Point(0, 0), 2, 1); i.setPixel(1, 0, "red"); i.save("a.ppm"); print(Image(Point(0, 0), "a.ppm").getPixel(1, 0)); i.setPixel(1, 0, "blue"); i.save("a.ppm"); print(Image(Point(0, 0), "a.ppm").getPixel(1, 0))', '[255, 0, 0]\n[0, 0, 255]'],
  ['what a text and an entry hold', 't = Text(Point(0, 0), (1, 2)); e = Entry(Point(0, 0), 3); e.setText(2.5); print(t.getText(), t.config["text"], repr(e.getText()))', "(1, 2) (1, 2) '2.5'"],
  ['dataclasses’ own hashes', 'from dataclasses import dataclass\n@dataclass(frozen=True)\nclass A: x: int\n@dataclass\nclass B: x: int\nprint(len({A(1), A(1)}), B.__hash__)', '1 None'],
]
