"""Hostile fire, pointing up: a white core, a coloured body and a dark outline.

Each bullet is pink under its own name, and also comes as NAME_ember and NAME_violet.
"""

from kit import *

HUES = {"": ("#ff4f9a", "#d4146e"), "_ember": ("#ff7a45", "#e82e22"), "_violet": ("#c47dff", "#8a3df0")}
OUTLINE = "#1a0418"


def bullet(width, height):
    def in_every_hue(draw):
        for suffix, hue in HUES.items():
            sprite(width, height, draw.__name__ + suffix)(lambda s, hue=hue: draw(s, *hue))

    return in_every_hue


def ball(s, radius, core, body, edge):
    stops = (core, WHITE), (core + 0.1, mix(body, WHITE, 0.45)), (core + 0.27, body), (1, edge)
    s.fill(circle(0, 0, radius), OUTLINE)
    s.fill(circle(0, 0, radius - 1.1), s.radiant((0, 0), radius - 1.1, *stops))


def blade(s, outline, core, body, edge):
    top = s.size[1] / 2
    s.fill(outline, OUTLINE, stroke=OUTLINE, width=2.2)
    s.fill(outline, s.linear((0, -top), (0, top), (0.6, body), (1, mix(body, edge, 0.6))))
    s.fill(core, WHITE, stroke=mix(body, WHITE, 0.5), width=0.8)


@bullet(12, 12)
def pellet(s, *hue):
    ball(s, 6, 0.46, *hue)


@bullet(16, 16)
def orb(s, *hue):
    ball(s, 8, 0.46, *hue)


@bullet(28, 28)
def orb_large(s, body, edge):
    ball(s, 14, 0.42, body, edge)
    s.line(circle(0, 0, 11.8), mix(body, WHITE, 0.65), 1.1, 1, closed=True)


@bullet(20, 20)
def ring(s, body, edge):
    s.fill(circle(0, 0, 10), OUTLINE)
    s.fill(circle(0, 0, 8.9), s.radiant((0, 0), 8.9, (0.4, mix(edge, OUTLINE, 0.6)), (0.62, body), (1, edge)))
    s.line(circle(0, 0, 6.8), mix(body, WHITE, 0.75), 1.3, 1, closed=True)
    s.fill(circle(0, 0, 2.8), WHITE)


@bullet(10, 26)
def needle(s, *hue):
    blade(s, sym("0,-11.8 3.8,-2~ 0,11.8"), sym("0,-9.4 1.9,-2~ 0,8.4"), *hue)


@bullet(14, 20)
def dart(s, *hue):
    blade(s, sym("0,-8.9 4.7,-1.6~ 5.9,8.8 0,6.4"), sym("0,-6 2.5,-0.6~ 3.2,5 0,3.8"), *hue)


@bullet(12, 20)
def petal(s, *hue):
    blade(s, sym("0,-8.9~ 4.9,-3.4~ 3.7,3.4~ 0,8.9"), sym("0,-6.6~ 2.7,-3~ 0,5.6"), *hue)


@bullet(18, 18)
def spore(s, *hue):
    blade(s, star(8, 7.9, 5.6), circle(0, 0, 3.7), *hue)


@bullet(12, 20)
def shard(s, *hue):
    blade(s, sym("0,-8.9 4.9,-1.6 4.9,1.6 0,8.9"), sym("0,-6 2.9,0 0,6"), *hue)


@bullet(14, 28)
def missile(s, *hue):
    s.jet(0, 6, 6, 8, AMBER)
    blade(s, sym("0,-12.8 3.6,-6~ 3.4,1 5.8,7.4 2,5.6"), sym("0,-9 1.5,-5~ 1.3,3"), *hue)


BEAM = "#9b4dff"


@sprite(14, 12)
def laser(s):
    """The same from end to end, and opaque, so that overlapping segments show no joints."""
    half = [(0, OUTLINE), (0.07, OUTLINE), (0.1, BEAM), (0.26, VIOLET), (0.38, WHITE)]
    stops = half + [(1 - at, colour) for at, colour in half[::-1]]
    s.fill(box(0, 0, 14, 12), s.linear((-7, 0), (7, 0), *stops))


@sprite(20, 28)
def laser_head(s):
    blade(s, sym("0,-12.8 8.4,2~ 5.4,12.8"), sym("0,-8.4 4.4,2.4~ 1.7,13.6"), VIOLET, BEAM)
