"""The Hive's masons, the cells that they build, what lies buried in them, and the life in its depths."""

import random

from kit import *

from .stage4 import CHITIN, POLLEN, SABLE, WAX, abdomen, bee_wing, head

HONEY = Material("#ff9d1c", "#b03e10", "#ffe680")
GLOOM = "#170a20"


def mason(s, beat):
    """It carries a flake of wax in its jaws."""
    with s.mirror():
        bee_wing(s, 3, -4, beat, 1.4)
        s.line("4,0 13,9 9,18", SABLE(0.6), 1.8, 1)
    s.fill(ellipse(0, -12, 11, 16), INK)
    s.fill(ngon(6, 12.5, 30).at(0, 16), INK)
    abdomen(s, -6, -27, 9, 4, (WAX, SABLE))
    s.dome(circle(0, -2, 7), CHITIN, tone=0.06)
    s.plate(ngon(6, 10, 30).at(0, 18), WAX, 2, tone=0.15)
    head(s, 5, 5.6, SABLE)


for frame, beat in ((1, -36), (2, -10)):
    sprite(56, 58, f"hive_mason_{frame}")(lambda s, beat=beat: mason(s, beat))


@sprite(60, 52)
def hive_cell(s):
    """The rim of a cell that the brood keeps filled."""
    s.line(ngon(6, 22, 30), "#b8761e", 1.6, 0.6, closed=True)


@sprite(46, 46)
def hive_larva(s):
    """It is curled, so that its outline tells it from honey while it is buried."""
    for index in range(8):
        place = polar(12.5, 150 + index * 36)
        s.dome(circle(place.real, place.imag, 3.6 + index * 0.7), (WAX, CHITIN)[index % 2], tone=0.08, lift=0.4)
    with s.at(12, 1, -10):
        head(s, 0, 7.4, ORANGE)


@sprite(44, 44)
def hive_nectar(s):
    s.plate(ngon(6, 21, 30), POLLEN, 2)
    s.pit(ngon(6, 17, 30), SABLE)
    s.dome(sym("0,-15 4,-6~ 10,4~ 6,12~ 0,13.4"), HONEY, tone=0.14, gloss=1)
    s.glow(2, 5, 9, "#fff0a0", 0.9)


@sprite(600, 350)
def hive_swarm(s):
    """Workers on their way across, far below."""
    dice = random.Random(7)
    for _ in range(46):
        x = dice.uniform(-285, 285)
        with s.at(x, 70 * polar(1, x * 0.6).real + dice.gauss(0, 26), dice.uniform(-20, 20), dice.uniform(0.6, 1.2)):
            s.fill("-1,0 -8,-8 -2,-9 2,0 -2,9 -8,8", "#6a4a8c", 0.45)
            s.fill(ellipse(0, 0, 7, 2.8), "#0c0512", 0.9)


@sprite(170, 700)
def hive_pillar(s):
    """A column of old wax that honey runs down."""
    old = Material("#8a5228", "#341838", "#e0a050")
    s.haze(GLOOM, 0.72)
    for index in range(-6, 6):
        half = (62, 46, 36, 50, 72)[index % 5]
        s.dome(ellipse((index % 5 - 2) * 3, index * 70 + 35, half, 56), old, lift=3, gloss=0.1)
    for x, y, length in ((-22, -290, 130), (18, -120, 170), (-8, 110, 150)):
        s.dome(sym([(0, 0), (3, 4), (3, length - 24), (9, length - 8), (0, length)]).at(x, y), HONEY, gloss=0.5)


@sprite(600, 700)
def hive_pollen_haze(s):
    for x, y, radius in ((-120, -160, 175), (130, 140, 165), (40, -30, 110)):
        s.glow(x, y, radius, "#ff9a1e", 0.15)


@sprite(90, 60)
def queen_crown(s):
    s.glow(0, 0, 30, AMBER, 0.8)
    with s.mirror():
        s.hull("14,16 43,-12 30,22", POLLEN, "38,-6 24,18")
        s.hull("4,16 24,-22 22,20", POLLEN, "22,-14 14,16", tone=0.08)
    s.hull(sym("0,-29 10,6 0,26"), POLLEN, "0,-22 0,20", tone=0.14)
    s.lamp(ngon(6, 6).at(0, 8), LIME)


def cell(w, x, d):
    """Cells stand 45 px apart across and 52 px apart along the field, which leaves a seam between them."""
    w.polygon(ngon(6, 28, 30).at(x, d), SOFT)


@monster_walls(58, 52)
def hive_wax(w):
    cell(w, 29, 26)


@monster_walls(148, 156)
def queen_slab(w):
    for x, d in ((0, 0), (0, 52), (0, -52), (45, 26), (45, -26), (-45, 26), (-45, -26)):
        cell(w, 74 + x, 78 + d)
