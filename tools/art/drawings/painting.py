"""Skies, trails and figures that the menus' pictures and the endings share."""

import math
import random

from kit import *

from . import ships

NIGHT = "#070a1c"
SUNLIGHT = "#ffd98a"


def whole(s):
    return box(0, 0, *s.size)


def sky(s, *colours):
    """Fills the picture with these colours, from top to bottom."""
    half = s.size[1] / 2
    s.fill(whole(s), s.linear((0, -half), (0, half), *[(i / (len(colours) - 1), c) for i, c in enumerate(colours)]))


def dots(s, points, colour, width, opacity=1):
    s.emit("".join(Shape([p, p + 0.1]).path(False) for copy in s.placed(points) for p in copy.points),
           "none", colour, width, opacity)


def starfield(s, seed, count, bottom=None):
    dice, (width, height) = random.Random(seed), s.size
    low = height / 2 if bottom is None else bottom
    for share, size, opacity in ((1, 0.9, 0.45), (0.4, 1.4, 0.7), (0.08, 2.3, 0.95)):
        dots(s, [(dice.uniform(-width / 2, width / 2), dice.uniform(-height / 2, low))
                 for _ in range(int(count * share) + 1)], "#dfe8ff", size, opacity)


def nebula(s, seed, colours, line, radius, opacity=0.2):
    """Clouds along a line."""
    dice, (start, end) = random.Random(seed), poly(line).points
    for i in range(14):
        at = start + (end - start) * i / 13 + polar(radius * 0.4 * dice.random(), dice.uniform(0, 360))
        s.glow(at.real, at.imag, radius * dice.uniform(0.5, 1.1), dice.choice(colours), opacity)


def flare(s, x, y, radius, colour):
    s.glow(x, y, radius, colour, 0.8)
    s.fill(star(4, radius * 0.45, radius * 0.06, 45).at(x, y), mix(colour, WHITE, 0.6), 0.8)
    s.fill(star(4, radius, radius * 0.08).at(x, y), WHITE)


def sunburst(s, x, y, radius, colour, rays=0, seed=1):
    """A sun with its glare, and long rays if they are asked for."""
    dice = random.Random(seed)
    fading = s.radiant((x, y), radius * 7, (0, colour, 0.34), (1, colour, 0))
    for _ in range(rays):
        way, spread = dice.uniform(0, 360), dice.uniform(0.6, 3)
        s.fill(Shape([0, polar(radius * 7, way - spread), polar(radius * 7, way + spread)]).at(x, y), fading)
    s.glow(x, y, radius * 5, colour, 0.55)
    s.glow(x, y, radius * 2.2, mix(colour, WHITE, 0.4), 0.95)
    s.fill(circle(x, y, radius), s.radiant((x, y), radius, (0.6, WHITE), (1, mix(colour, WHITE, 0.6))))


def along(handles, share):
    """A point on the Bezier curve that these handles make."""
    points = poly(handles).points
    while len(points) > 1:
        points = [a + (b - a) * share for a, b in zip(points, points[1:])]
    return points[0]


def heading(handles, share):
    """The curve's direction there, in degrees clockwise from up."""
    step = along(handles, share + 0.001) - along(handles, share - 0.001)
    return math.degrees(math.atan2(step.real, -step.imag))


def trail(s, handles, first, last, colour=CYAN, opacity=1.0):
    """A ribbon of light that goes from one width to another, and brightens toward its end."""
    shares = [i / 24 for i in range(25)]
    ends = along(handles, 0), along(handles, 1)
    for size, tint, strength in ((3.2, colour, 0.07), (2, colour, 0.14), (1, colour, 0.6), (0.36, mix(colour, WHITE, 0.85), 1)):
        sides = [polar((first + (last - first) * t) * size / 2, heading(handles, t) + 90) for t in shares]
        left = [along(handles, t) - side for t, side in zip(shares, sides)]
        right = [along(handles, t) + side for t, side in zip(shares, sides)]
        s.fill(Shape(left + right[::-1], ([False] + [True] * 23 + [False]) * 2),
               s.linear(*ends, (0, tint, 0), (0.35, tint, strength * opacity * 0.8), (1, tint, strength * opacity)))


def kestrel_details(s):
    with s.mirror():
        for line in ("6,-2.4 5.4,8.4", "11,0.2 10.6,7.4", "13.6,-1.2 14,6", "1.6,-13.4 0,-12.6", "3.8,2.6 1.8,4.4"):
            s.line(line, INK, 0.4, 0.5)
        s.fill("7,5.2 9.6,5.2 9.5,5.9 6.9,5.9", GOLD(0.55))
        s.vents(4.2, 9, 2, 4, 0.9)
        s.rivets("7.2,0 8.4,0.6 9.6,1.2 12,5.6 13,4.8", 0.35)
        s.line("2,-3.6 0,-4.6", PEARL(0.8), 0.7, 0.9)
        s.lamp(circle(18.4, -0.6, 0.4), MINT)


def lancer_details(s):
    with s.mirror():
        with s.row(4, 0, 2.4):
            s.neon("1.1,-17.6 2.4,-17", CYAN, 0.7)
        for line in ("7.6,3 7.2,14.4", "2,-3 6,-4.4", "2,3.6 7,5", "13.4,11 18.2,16"):
            s.line(line, INK, 0.4, 0.5)
        s.rivets("8.4,7 8.4,9 8.4,11 8.4,13", 0.35)
        s.line("1.9,2.4 0,1.4", PEARL(0.8), 0.7, 0.9)
        s.lamp(circle(17.6, 18.6, 0.4), MINT)


def warden_details(s):
    with s.mirror():
        for line in ("12.9,1 19.6,1.6", "11.4,7 17,10.6", "11,-12 14.4,-13", "3.6,-10.4 1.9,-9.4"):
            s.line(line, INK, 0.4, 0.5)
        s.rivets("13.6,-6.6 14,-3 14,3.6 13,6 5.8,-1.6 5.8,4.6", 0.35)
        s.vents(9.6, -1.6, 3.4, 3, 0.9)
        s.vents(5, 11, 2.2, 4, 0.9)
        s.lamp(circle(10.6, -14, 0.4), MINT)
    s.line(circle(0, 1.5, 2.2), WHITE, 0.5, 0.7, closed=True)


# Each ship's drawing, what is added when it is seen close, and its engines as x, y and width.
CRAFT = {
    "kestrel": (ships.kestrel, kestrel_details, [(-4.2, 17, 4.4), (4.2, 17, 4.4)]),
    "lancer": (ships.lancer, lancer_details, [(0, 19.5, 7)]),
    "warden": (ships.warden, warden_details, [(-5, 17, 4.6), (5, 17, 4.6)]),
}


def craft(s, name, x, y, degrees, scale, thrust=16, tilt=1.0):
    """One of the player's ships. With a `tilt` below 1 it is seen from behind and above."""
    draw, details, engines = CRAFT[name]
    with s.at(x, y, degrees, scale), s.tilted(75 / (1.001 - tilt) * 0.25, tilt), s.fine(min(1, scale ** -0.5)):
        for engine_x, engine_y, width in engines if thrust else ():
            s.glow(engine_x, engine_y + 2, width * 1.8, CYAN, 0.7)
            s.jet(engine_x, engine_y, width, thrust, "#38b6ff")
        draw(s)
        if scale > 2.5:
            details(s)


def flying(s, name, handles, scale, first=None, colour=CYAN, tilt=1.0):
    """A ship at the end of its wake."""
    trail(s, handles, scale * 5 if first is None else first, scale * 6, colour)
    way = heading(handles, 1)
    at = along(handles, 1) + polar(14 * scale * tilt, way)
    craft(s, name, at.real, at.imag, way, scale, tilt=tilt)


def hostile_fire(s, points, radius, colour=PINK):
    for width, tint, opacity in ((3.4, colour, 0.16), (2, colour, 1), (1.1, WHITE, 1)):
        dots(s, points, tint, radius * width, opacity)


def spiral(x, y, arms, count, inner, step, twist, start=0, sweep=360):
    return [complex(x, y) + polar(inner + step * i, start + sweep * arm / arms + twist * i)
            for arm in range(arms) for i in range(count)]


def rock(s, x, y, radius, seed, material=STONE):
    with s.at(x, y), s.fine(0.7):
        s.plate(lump(radius, seed, 10), material, radius * 0.3, lift=0)
        dice = random.Random(seed)
        for _ in range(3 if radius > 14 else 0):
            at = polar(radius * dice.uniform(0.1, 0.4), dice.uniform(0, 360))
            s.pit(lump(radius * dice.uniform(0.1, 0.18), dice.random(), 6).at(at.real, at.imag), material)


def gem(s, x, y, size, degrees=0):
    with s.at(x, y, degrees), s.fine(0.5):
        s.glow(0, 0, size * 2.2, AMBER, 0.45)
        s.hull(sym("0,-1 0.55,0 0,1").scaled(size), GOLD, tone=0.22, lift=0)


def hills(s, y, height, seed, paint, steps=16, soft=False):
    """Ground from a rough skyline down to the bottom of the picture."""
    dice, (width, tall) = random.Random(seed), s.size
    top = [(width * (i / steps - 0.5), y - height * dice.random()) for i in range(steps + 1)]
    s.fill(Shape([*top, (width / 2, tall / 2), (-width / 2, tall / 2)], [False] + [soft] * (steps - 1) + [False] * 3), paint)


def town(s, left, right, y, height, seed, colour, lit=lambda x: 0.5, windows=SUNLIGHT):
    """A row of buildings that stand on y. `lit` gives the share of the windows that are alight at each x."""
    dice, x, panes = random.Random(seed), left, []
    while x < right:
        width, tall = height * dice.uniform(0.22, 0.45), height * dice.uniform(0.35, 1)
        gable = width * dice.choice((0, 0, 0.4, 0.7))
        s.fill([(x, y + height), (x, y - tall), (x + width / 2, y - tall - gable), (x + width, y - tall), (x + width, y + height)], colour)
        pitch = height / 9
        for column in range(1, int(width / pitch + 0.4)):
            panes += [(x + column * pitch, y - row * pitch * 1.3) for row in range(int(tall / pitch / 1.3)) if dice.random() < lit(x)]
        x += width * dice.uniform(0.8, 1.1)
    if panes:
        dots(s, panes, windows, height / 8, 0.14)
        s.emit("".join(box(*pane, height / 22, height / 15).path() for pane in panes), windows)


def figure(s, x, y, height, pointing=0, colour=NIGHT):
    """Someone seen from behind, standing on y. `pointing` is 1 or -1 for an arm raised to that side."""
    with s.at(x, y, scale=height / 100):
        s.fill(ellipse(0, -90, 8.4, 9.6), colour)
        s.fill(sym("0,-82 4,-81 12,-76~ 13,-60~ 15,-32 0,-31"), colour)
        for side in (-1, 1):
            s.line([(side * 6, -36), (side * 7, -2)], colour, 9, 1)
            arm = "10,-74 25,-87 37,-106" if side == pointing else "11,-73 17,-58 18,-43"
            s.line(poly(arm).scaled(side, 1), colour, 6, 1)


def dead_star(s, x, y, radius, rim=EMBER):
    """A cinder, with the last heat in its cracks."""
    s.glow(x, y, radius * 2.4, rim, 0.5)
    s.fill(circle(x, y, radius * 1.16), s.radiant((x, y), radius * 1.16, (0.84, SUNLIGHT, 1), (0.89, rim, 0.6), (1, rim, 0)))
    s.fill(circle(x, y, radius), s.radiant((x, y), radius, (0.7, "#0c0612"), (1, "#2c0c16")))
    dice = random.Random(3)
    for way in range(0, 360, 28) if radius > 30 else ():
        reach = dice.uniform(0.3, 0.7)
        crack = [complex(x, y) + polar(radius * (0.98 - reach * i / 5), way + dice.uniform(-7, 7)) for i in range(6)]
        s.line(crack, s.radiant((x, y), radius, (0.3, rim, 0), (1, rim, 1)), radius / 70, 0.9)
