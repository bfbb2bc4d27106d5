"""The ground and the walls of the example mod, Ironfront. Each ground tile's top matches its bottom."""

import math
import random
from functools import partial

from kit import *

MOD = "examples/ironfront"
picture = partial(sprite, folder=f"{MOD}/sprites")
ground = picture(600, 1400)

SHADE = "#141008"
ROOF = Material("#a8543a", "#5a2a24", "#dd9468")
SLATE = Material("#77808a", "#3a404c", "#b4bcc2")
CROPS = ["#b3923c", "#6f8c3a", "#8a6a40", "#a39a44", "#557a38", "#c09c48", "#7f9440"]


def dots(s, points, colour, width, opacity=1):
    """Round dabs that share one path, which keeps the file small."""
    s.emit("".join(f"M{x:.0f},{y:.0f}h.1" for x, y in points), "none", colour, width, opacity)


def trees(s, points, size, leaf="#3c6430"):
    for dx, colour, share, opacity in ((0.3, SHADE, 1, 0.35), (0, mix(leaf, SHADE, 0.35), 1, 1), (-0.08, leaf, 0.74, 1),
                                       (-0.18, mix(leaf, "#d8e070", 0.3), 0.36, 1)):
        dots(s, [(x + dx * size, y + dx * size) for x, y in points], colour, size * share, opacity)


def scatter(dice, count, x, y, width, height):
    return [(x + dice.uniform(-0.5, 0.5) * width, y + dice.uniform(-0.5, 0.5) * height) for _ in range(count)]


def field(s, dice, x, y, width, height):
    colour = dice.choice(CROPS)
    left, top = x - width / 2, y - height / 2
    s.fill(box(x, y, width, height, 5), s.linear((left, top), (left + width, top + height),
                                                 (0, mix(colour, "#ffe9a0", 0.12)), (1, mix(colour, SHADE, 0.1))))
    if dice.random() < 0.5:
        furrows = "".join(f"M{left + i:.0f},{top + 4:.0f}v{height - 8:.0f}" for i in range(6, int(width) - 3, 7))
    else:
        furrows = "".join(f"M{left + 4:.0f},{top + i:.0f}h{width - 8:.0f}" for i in range(6, int(height) - 3, 7))
    s.emit(furrows, "none", SHADE, 2.2, 0.13)


def house(s, x, y, width, height, roof=ROOF):
    s.fill(box(x + 5, y + 6, width + 2, height + 2, 2), SHADE, 0.35)
    ridge = [(x - width * 0.4, y), (x + width * 0.4, y)] if width > height else [(x, y - height * 0.4), (x, y + height * 0.4)]
    s.hull(box(x, y, width, height), roof, ridge, lift=0)


def road(s, ends, width=46):
    s.line(ends, "#5c5a30", width + 8, 0.6)
    s.line(ends, "#a8946c", width, 1)
    s.line(ends, "#8f7c58", width * 0.62, 1)
    s.line(ends, "#a8946c", width * 0.36, 1)


@ground
def farmland(s):
    """A road runs up the middle, and another crosses it 1,050 px above the bottom."""
    dice = random.Random(5)
    s.fill(box(0, 0, 600, 1400), "#56742f")
    hedges = []
    for side, rows in ((-1, (-700, -545, -378, -322, -130, 60, 290, 480, 700)), (1, (-700, -560, -378, -322, -90, 130, 330, 520, 700))):
        for top, bottom in zip(rows, rows[1:]):
            if bottom - top < 60:
                continue
            split = dice.uniform(120, 210)
            for near, far in ((32, split), (split, 310)):
                field(s, dice, side * (near + far) / 2, (top + bottom) / 2, far - near - 8, bottom - top - 8)
            hedges += [(side * split + dice.uniform(-2, 2), y) for y in range(top + 14, bottom - 12, 9) if dice.random() < 0.8]
            if top > -700:
                hedges += [(side * x, top + dice.uniform(-2, 2)) for x in range(44, 300, 9) if dice.random() < 0.7]
    road(s, "0,-720 0,720")
    road(s, "-320,-350 320,-350")
    trees(s, hedges, 12)
    for x, y in ((-110, 170), (130, -470)):
        s.fill(box(x, y, 140, 120, 20), "#9c8a62")
        house(s, x - 22, y - 24, 62, 34)
        house(s, x + 38, y + 12, 32, 64, SLATE)
        s.dome(circle(x - 32, y + 28, 13), SLATE, lift=4, gloss=0.2, tone=0.1)
    s.fill(curve("150,400 210,372 262,410 240,470 176,462"), "#3f7f8c", stroke="#8d9a58", width=7)
    trees(s, [(x, y) for x in range(-262, -70, 27) for y in range(510, 670, 28)], 19, "#4c7a30")
    trees(s, scatter(dice, 34, 240, -200, 110, 170) + scatter(dice, 12, -240, 120, 90, 100) + scatter(dice, 7, 260, 490, 70, 30), 28)


@ground
def dunes(s):
    dice = random.Random(3)
    s.fill(box(0, 0, 600, 1400), "#c0914f")
    crests = [(top, dice.uniform(0, 6), dice.uniform(70, 120)) for top in range(-700, 700, 140)]
    for top, phase, length in [(t + lap, p, n) for lap in (-1400, 0, 1400) for t, p, n in crests if -960 < t + lap < 860]:
        crest = [(x, top + x * 0.2 + 26 * math.sin(phase + x / length)) for x in range(-400, 401, 100)]
        lee = [(x + 10, y + 34 + 24 * math.sin(phase * 2 + x / 85)) for x, y in crest]
        for depth, opacity in ((50, 0.1), (26, 0.12), (10, 0.14)):
            s.fill(curve(crest + [(x, y - depth) for x, y in crest[::-1]]), "#ffe2a0", opacity)
        s.fill(curve(crest + lee[::-1]), "#7e4c34", 0.45)
        s.line(curve(crest), "#f2d18e", 1.4, 0.8)
        for drop in (74, 86, 98):
            s.line(curve([(x, y + drop + 5 * math.sin(x + drop)) for x, y in crest]), "#8a5a34", 1.2, 0.2)
    trees(s, scatter(dice, 46, 0, 0, 590, 1360), 8, "#76743a")
    s.fill(curve("-70,250 0,222 66,256 40,312 -44,306"), "#3a8c94", stroke="#7c8c40", width=14)
    for x, y in ((-78, 236), (-52, 322), (70, 232), (82, 290), (10, 208)):
        s.fill(star(7, 19, 5, x).at(x + 9, y + 10), SHADE, 0.3)
        s.hull(star(7, 19, 5, x).at(x, y), Material("#4c8434"), lift=0)


@ground
def waterway(s):
    """A bridge crosses 1,050 px above the bottom."""
    dice = random.Random(8)
    s.fill(box(0, 0, 600, 1400), s.linear((-220, 0), (220, 0), (0, "#3f9a98"), (0.3, "#246c84"), (0.7, "#246c84"), (1, "#3f9a98")))
    ripples = "".join(f"M{x:.0f},{y:.0f}q5,3 10,0t10,0" for x, y in scatter(dice, 170, -10, 0, 420, 1380))
    s.emit(ripples, "none", "#bfeef0", 1.2, 0.22)
    for side in (-1, 1):
        shore = [(side * (205 + 18 * math.sin(y * math.tau / 700 + side) + 9 * math.sin(y * math.tau / 280)), y)
                 for y in range(-770, 771, 35)]
        bank = curve(shore + [(side * 420, 770), (side * 420, -770)])
        s.line(bank, "#d8f4e8", 30, 0.18, closed=True)
        s.fill(bank, "#5f8036", stroke="#bca974", width=15)
        for y in range(-600, 700, 200):
            field(s, dice, side * 290, y, 90, 170)
        trees(s, [point for y in (-560, -120, 200, 560) for point in scatter(dice, 13, side * 262, y, 60, 200)], 25)
        house(s, side * 268, 380 if side > 0 else 40, 30, 48)
    s.fill(box(0, -334, 430, 56), SHADE, 0.3)
    with s.at(-140, -350), s.row(3, 140, 0):
        s.plate(sym("0,-48 13,-34 13,34 0,48"), SLATE, 2, lift=0)
    road(s, "-320,-350 320,-350")
    for y in (-377, -323):
        s.plate(box(0, y, 460, 7), SLATE, 1.4, tone=0.15)


@ground
def yard(s):
    dice = random.Random(2)
    s.fill(box(0, 0, 600, 1400), "#7d7466")
    for x in range(-250, 300, 100):
        for y in range(-650, 700, 100):
            s.fill(box(x, y, 98, 98), mix("#968a76", "#a89474" if dice.random() < 0.5 else "#7c7872", dice.random()))
    s.fill(box(0, 0, 270, 1400), "#56524e")
    s.emit("".join(f"M0,{y}v44" for y in range(-672, 700, 100)), "none", "#d8cfb4", 5, 0.55)
    for x, y in scatter(dice, 16, 0, 0, 420, 1280):
        s.glow(x, y, dice.uniform(24, 56), SHADE, 0.3)
    for side in (-1, 1):
        s.line([(side * 126, -710), (side * 126, 710)], "#d6a838", 4, 0.7)
        s.emit("".join(f"M{side * 165 - 15},{y}h30" for y in range(-693, 700, 14)), "none", "#4a3828", 5, 0.8)
        for rail in (-9, 9):
            s.line([(side * 165 + rail, -710), (side * 165 + rail, 710)], "#c4c2bc", 2.2, 0.9)
        for y in range(-560, 700, 350):
            y += side * 40
            house(s, side * 268, y, 96, 150, SLATE if dice.random() < 0.6 else ROOF)
            for row in range(3):
                paint = Material(dice.choice(["#8c4a38", "#4a6a78", "#a08440"]))
                s.plate(box(side * dice.uniform(245, 262), y + 112 + row * 25, 58, 20), paint, 1.5, lift=3)


@picture(600, 900)
def clouds(s):
    """White, so that a layer's tint can make it cloud, dust or shadow."""
    dice = random.Random(4)
    for centre in ((-130, -250), (130, 190)):
        for x, y in scatter(dice, 9, *centre, 170, 130):
            s.glow(x, y, dice.uniform(60, 84), WHITE, 0.8)


@picture(96, 96)
def sails(s):
    with s.radial(4):
        s.plate("1,-8 1,-45 13,-45 10,-12", Material("#e4d8b8"), 0.6, lift=0)
        s.line("0,0 0,-46", "#4a3020", 2, 1)
        with s.row(4, 0, -8):
            s.line("1,-15 11,-15", "#4a3020", 0.7, 0.6)
    s.dome(circle(0, 0, 4), ROOF, lift=0)


@picture(56, 56)
def windmill(s):
    s.fill(circle(6, 6, 20), SHADE, 0.35)
    s.hull(ngon(8, 20, 22.5), ROOF, lift=0)


@wall_image("harvest", seconds=50, scroll_speed=80, folder=f"{MOD}/stages")
def harvest(w):
    """One long mesa parts the two routes."""
    w.crag([(300, w.at(37)), (352, w.at(38.2)), (372, w.at(42)), (360, w.at(51)), (240, w.at(51)), (226, w.at(42)), (250, w.at(38.2))])


@wall_image("canyon", seconds=44, scroll_speed=80, folder=f"{MOD}/stages")
def canyon(w):
    for seconds, depth in ((8, 130), (19, 170), (30, 210)):
        d = w.at(seconds)
        w.crag([(-20, d), (300, d - 30), (620, d), (620, d + depth), (300, d + depth + 20), (-20, d + depth)], ink=SOFT)
    course = [(-5, 300, 640), (0, 300, 480), (8, 280, 380), (14, 350, 400), (20, 300, 420), (26, 250, 400), (31, 300, 420), (38, 300, 500), (43, 300, 660)]
    w.canyon([(w.at(seconds), x, gap) for seconds, x, gap in course])


@monster_walls(600, 56, folder=f"{MOD}/monsters")
def barrage(w):
    w.block(300, 28, 600, 32)
    for x in range(60, 600, 120):
        w.block(x, 28, 44, 56, cut=10)
