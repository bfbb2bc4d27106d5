"""The walls of the missions and of Caravan. Their times match those of the waves in each stage's file."""

import math

from kit import *


def band(w, seconds, depth, ink=SOFT):
    """Rock right across, whose lower edge enters the field at that time."""
    d = w.at(seconds)
    w.crag([(-30, d), (630, d), (630, d + depth), (-30, d + depth)], 0.14, ink)


def banks(w, reach=30):
    """Rough rock down both sides, from end to end."""
    for side in ("left", "right"):
        w.cliff(side, [(-100, reach), (w.image.height + 100, reach)])


@monster_walls(300, 40)
def mission_leaf(w):
    w.block(150, 20, 300, 40)


@monster_walls(300, 90)
def mission_jaw(w):
    w.block(140, 45, 320, 90, cut=10)


@monster_walls(18, 18)
def mission_bead(w):
    w.disc(9, 9, 9, FENCE)


@wall_image("mission01", seconds=27, scroll_speed=120)
def first_flight(w):
    """A rock stands inside each bend of the trail of hoops."""
    for bend in range(1, 8):
        w.asteroid(300 - (-1) ** bend * (60 - 9 * bend), w.at((90 + 180 * bend) / 70) + 20, 30 + 3 * bend)


@wall_image("mission05", seconds=39, scroll_speed=120)
def paint_scraper(w):
    for turn in range(6):
        start, end = w.at(6 * turn - 1), w.at(6 * turn + 0.7)
        reach = 120 + 22 * turn
        outline = [(-10, start - reach), (reach, start), (reach, end), (-10, end + 60)]
        w.polygon([(600 - x if turn % 2 else x, d) for x, d in outline])


@wall_image("mission06", seconds=32, scroll_speed=70)
def spadework(w):
    for seconds, depth in ((-1, 90), (4, 150), (10, 210), (17, 330)):
        band(w, seconds, depth)
    for x, seconds, radius in ((300, 5, 46), (170, 11.5, 56), (430, 11.5, 56), (300, 19, 70)):
        w.asteroid(x, w.at(seconds), radius)
    banks(w)


@wall_image("mission07", seconds=38, scroll_speed=60)
def buried_treasure(w):
    for seconds in (0, 7, 14, 21):
        band(w, seconds, 290)
    banks(w)


@wall_image("mission08", seconds=30, scroll_speed=120)
def lock_and_key(w):
    """Posts stand before the third and the fourth gate."""
    for x, seconds in ((300, 11.6), (150, 17.6), (450, 17.6)):
        w.block(x, w.at(seconds), 90, 30, cut=8)


@wall_image("mission10", seconds=0, scroll_speed=0)
def pinball(w):
    for side in (lambda x: x, lambda x: 600 - x):
        w.polygon([(side(x), d) for x, d in ((-9, -9), (70, -9), (24, 150), (24, 600), (110, 709), (-9, 709))])
        w.disc(side(170), 400, 34)
        w.polygon([(side(x), d) for x, d in ((20, 320), (74, 260), (20, 200))])
    w.disc(300, 300, 28)
    w.block(300, 4, 600, 24)


@wall_image("mission11", seconds=38, scroll_speed=70)
def bank_shot(w):
    """Each room is two fenced pockets, with a prism between them that turns shots aside."""
    for room, centre in enumerate((300, 300, 270, 330, 300)):
        d = w.at(1 + 6 * room)
        for x in (55, 545):
            w.block(x, d, 150, 170, cut=14)
            w.block(x + (10 if x < 300 else -10), d, 132, 124, ink=FREE)
        for x in (124, 476):
            w.fence([(x, d - 62), (x, d + 62)], 8)
        half = 56 - 4 * room
        w.polygon([(centre, d - half), (centre + half, d), (centre, d + half), (centre - half, d)])


@wall_image("mission12", seconds=34, scroll_speed=80)
def needlepoint(w):
    """A slot leads to each armoured target."""
    for index, x in enumerate((300, 160, 400, 240, 480, 290, 130, 350, 500, 260)):
        d = w.at(1 + 2.6 * index) + 24
        w.block(x, d - 30, 84, 140, cut=10)
        w.block(x, d - 44, 52, 140, ink=FREE)


@wall_image("mission14", seconds=27, scroll_speed=180)
def deep_bore(w):
    """Seven slabs, with hard boulders on both sides of each one's vein of ore."""
    for index, x in enumerate((300, 190, 300, 420, 300, 170, 350)):
        band(w, 1 + 3 * index, 370)
        for side in (-1, 1):
            w.asteroid(x + side * (150 - 8 * index), w.at(2 + 3 * index) + side * 50, 56)
    banks(w)


@wall_image("mission16", seconds=0, scroll_speed=0)
def sentry_post(w):
    w.block(300, 440, 44, 600, cut=16)


@wall_image("mission22", seconds=36, scroll_speed=180)
def landslide(w):
    course = [(w.at(t), 300 + 70 * math.sin(math.radians(50 * t)), 420 - 4 * t) for t in range(0, 31)]
    w.canyon([(w.at(-3), 300, 640), *course, (w.at(32), 300, 640)])


@wall_image("mission24", seconds=26, scroll_speed=120)
def graduation(w):
    band(w, 1, 300)
    for x in (110, 490):
        w.asteroid(x, w.at(2.2), 60)


@wall_image("caravan", seconds=181, scroll_speed=100)
def caravan(w):
    for start in (0, 60, 120):
        for seconds in range(start + 1, start + 20, 5):
            band(w, seconds, 230)
        if start:
            for seconds in range(start + 24, start + 40, 4):
                for x in (70, 530):
                    w.block(x, w.at(seconds), 70, 110, cut=16)
    for start in (40, 100):
        for index in range(8):
            x = (150, 450)[index % 2]
            w.asteroid(x, w.at(start + 1 + 2.4 * index) + 42, 125, ink=SOFT)
            w.asteroid(600 - x + (x - 300) / -3, w.at(start + 1 + 2.4 * index) + 42, 34)
    band(w, 160, 1650)
    banks(w, 14)
