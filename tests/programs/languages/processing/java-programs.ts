// Model-written programs that are both Java and Processing: their members, what `setup` does, and
// what they print. tests/outside/java.test.ts has Java print the same.
export const JAVA_PROGRAMS = {
  'whole numbers': [
    '',
    'int n = 7; n *= 0.5f; println(7 / 2 + " " + -7 % 3 + " " + (2147483647 + n) + " " + (1L << 40) + " " + (byte) 200);',
    '3 -1 -2147483646 1099511627776 -56',
  ],
  floats: [
    '',
    'float f = 0.1f; println(f + 0.2f + " " + 100f + " " + 1e10f + " " + f / 0 + " " + (float) 123456789 + " " + (double) f);',
    '0.3 100.0 1.0E10 Infinity 1.23456792E8 0.10000000149011612',
  ],
  characters: [
    '',
    `char c = 'a'; c += 2; c++; println(c + 1 + " " + c + (char) (c + 1) + (true ? 'x' : 0) + "\\u00e9\\t|");`,
    '101 dexé\t|',
  ],
  'strings are == only if they are one object': [
    '',
    'String a = "hi", h = "h"; println((a == "h" + "i") + " " + (a == h + "i") + " " + a.equals(h + "i"));',
    'true false true',
  ],
  'a capital in brackets is no cast': [
    'final int N = 5;',
    'println(2 * (N) - 1 + " " + -(N) + 1);',
    '9 -51',
  ],
  'nested type arguments, and names that only modules reserve': [
    'void with(int to) throws RuntimeException {}',
    'ArrayList<ArrayList<Integer>> to = new ArrayList<ArrayList<Integer>>(); Map<String, List<? extends int[]>> open = new HashMap<>(); to.add(new ArrayList<>()); to.get(0).add(8 >> 1); println(to + " " + open);',
    '[[4]] {}',
  ],
  overloading: [
    'String f(int n) { return "i"; } String f(float n) { return "f"; } String f(Object o) { return "o"; } String f(int a, int... r) { return "v" + r.length; }',
    `println(f('a') + f(1L) + f(true) + f(1, 2, 3));`,
    'ifov2',
  ],
  inheritance: [
    `interface Named { String name(); default String greet() { return "I am " + name(); } }
     abstract class Animal implements Named { int legs = 4; String kind = "animal"; Animal(int n) { legs += n; } public String name() { return kind + legs; } }
     class Bird extends Animal { String kind = "bird"; Bird() { this(-2); } Bird(int n) { super(n); } public String name() { return kind + "/" + super.name(); } public String toString() { return "<" + legs + ">"; } }`,
    'Named n = new Bird(); println(n.greet() + " " + n + (n instanceof Animal) + ((Animal) n).kind);',
    'I am bird/animal2 <2>trueanimal',
  ],
  'inner and generic classes': [
    'int scale = 2; class Box<T> { T item; int size = 3; class Lid { int area() { return size * scale; } } Lid lid() { return new Lid(); } }',
    'Box<String> b = new Box<>(); b.item = "x"; b.size++; println(b.item.length() + b.lid().area());',
    '9',
  ],
  'enums and switch': [
    'enum Way { UP(1), DOWN(-1); final int dy; Way(int dy) { this.dy = dy; } } static class Count { static int made = 10; }',
    'String s = ""; for (Way w : Way.values()) switch (w) { case UP: s += w; default: s += w.dy; break; } switch ("b") { case "a": s = ""; case "b": s += Count.made++; } println(s + Count.made);',
    'UP1-11011',
  ],
  'labels and loops': [
    '',
    'int n = 0; out: for (int i = 0; i < 4; i++) { int j = 0; do { if (j == 2) continue out; if (i == 3) break out; n += 10 * i + j; } while (++j < 9); } println(n);',
    '63',
  ],
  arrays: [
    '',
    'int[][] g = new int[2][3]; int r[] = {1, 2}, i = 0; r[i++] += 5; g[1][r[1]]--; int[] c = r.clone(); c[0] = 0; println(r[0] + " " + i + g[1][2] + g[0].length + (new String[1])[0]);',
    '6 1-13null',
  ],
  lists: [
    '',
    'ArrayList<Integer> l = new ArrayList<Integer>(); for (int i = 3; i > 0; i--) l.add(i * 100); l.remove(0); l.remove(Integer.valueOf(100)); l.add(200); int sum = 0; for (int n : l) sum += n; println(l + " " + sum + (l.get(0) == l.get(1)));',
    '[200, 200] 400false',
  ],
  sorting: [
    'class C implements Comparable<C> { int n; C(int n) { this.n = n; } public int compareTo(C o) { return o.n - n; } public String toString() { return "c" + n; } }',
    'List<C> l = new ArrayList<>(); l.add(new C(1)); l.add(new C(2)); Collections.sort(l); println(l);',
    '[c2, c1]',
  ],
  'the order of a map': [
    '',
    'HashMap<String, Float> m = new HashMap<>(); for (String k : "pear fig apple kiwi".split(" ")) m.put(k, k.length() / 2f); m.remove("fig"); String s = ""; for (Map.Entry<String, Float> e : m.entrySet()) s += e.getKey().charAt(0); println(m + s + m.get("x"));',
    '{apple=2.5, pear=2.0, kiwi=2.0}apknull',
  ],
  'Java’s generator': [
    '',
    'Random r = new Random(42); println(r.nextInt() + " " + r.nextInt(10) + " " + r.nextFloat() + " " + r.nextDouble());',
    '-1170105035 3 0.6832234 0.047939305137387644',
  ],
  formats: [
    '',
    `println(String.format("%5.1f|%03d|%-3s|%,d|%x", 2.25f, 7, "a", 1234567, 255) + new StringBuilder("ab").append(1.5f).reverse());`,
    '  2.3|007|a  |1,234,567|ff5.1ba',
  ],
}
