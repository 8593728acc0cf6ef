// A correct chase, written by a model. The tests edit it to make other styles and mistakes.
Hero hero = new Hero();
Dog dog = new Dog();
Monster monster = new Monster();
House house = new House();
Star star = new Star();
Tree[] trees = new Tree[3];
Button home = new Button("HOME", 20), reset = new Button("RESET", 120);
Button day = new Button("DAY", 220), nite = new Button("NITE", 320);
boolean night = false;
int score = 500;

void setup() {
  size(800, 600);
  for (int i = 0; i < trees.length; i++) trees[i] = new Tree();
  resetAll();
}

void resetAll() {
  for (Tree tree : trees) tree.reset();
  monster.reset();
}

void draw() {
  background(night ? color(20, 20, 70) : color(150, 200, 255));
  star.move();
  star.show();
  fill(60, 160, 70);
  rect(0, 150, width, height);
  house.show();
  for (Tree tree : trees) tree.show();
  hero.move();
  hero.show();
  dog.chase(hero.x, hero.y);
  dog.show();
  if (night) {
    monster.chase(dog.x, dog.y);
    monster.show();
  }
  home.show();
  reset.show();
  day.show();
  nite.show();
  text("Score: " + score, 680, 30);
}

void mousePressed() {
  if (home.isHit()) hero.goTo(house.x, house.y);
  if (reset.isHit()) resetAll();
  if (day.isHit()) night = false;
  if (nite.isHit()) night = true;
  if (night && dist(mouseX, mouseY, monster.x, monster.y) < 40) {
    monster.reset();
    score -= 50;
  }
}

class Hero {
  float x = 400, y = 300, dx = 3, dy = 2;

  void goTo(float toX, float toY) {
    x = toX;
    y = toY;
  }

  void move() {
    if (x < 0 || x > width) dx = -dx;
    if (y < 150 || y > height) dy = -dy;
    goTo(x + dx, y + dy);
  }

  void show() {
    fill(0, 0, 255);
    rect(x - 15, y - 20, 30, 50);
    ellipse(x, y - 32, 24, 24);
  }
}

class Dog {
  float x = 100, y = 500;

  void chase(float toX, float toY) {
    x += (toX - x) / 60;
    y += (toY - y) / 60;
  }

  void show() {
    fill(140, 90, 40);
    ellipse(x, y, 50, 24);
  }
}

class Monster {
  float x, y;

  void reset() {
    x = random(width / 2, width);
    y = random(200, height - 80);
  }

  void chase(float toX, float toY) {
    x += (toX - x) / 120;
    y += (toY - y) / 120;
  }

  void show() {
    fill(120, 0, 120);
    ellipse(x, y, 60, 70);
  }
}

class House {
  float x = 120, y = 220;

  void show() {
    fill(200, 60, 50);
    rect(x - 50, y - 40, 100, 80);
    triangle(x - 60, y - 40, x + 60, y - 40, x, y - 90);
  }
}

class Tree {
  float x, y;

  void reset() {
    x = random(250, width);
    y = random(200, 500);
  }

  void show() {
    fill(0, 100, 0);
    triangle(x - 25, y, x + 25, y, x, y - 70);
  }
}

class Star {
  float x = 0;

  void move() {
    if (++x <= width) return;
    x = 0;
    night = !night;
  }

  void show() {
    fill(night ? color(200, 180, 180) : color(255, 255, 0));
    ellipse(x, 50, 30, 30);
  }
}

class Button {
  String name;
  float x;

  Button(String name, float x) {
    this.name = name;
    this.x = x;
  }

  boolean isHit() {
    return mouseX > x && mouseX < x + 80 && mouseY > 560 && mouseY < 590;
  }

  void show() {
    fill(230);
    rect(x, 560, 80, 30);
    fill(0);
    text(name, x + 20, 580);
  }
}
