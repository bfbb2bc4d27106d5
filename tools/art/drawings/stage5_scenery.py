"""The trench that leads to the Core, its landmarks and its tunnels."""

import random

from kit import *

from .course import Course

DARK = "#090b1a"
MOLTEN = "#ff4a14"
IRON = Material("#4a5580", "#181a3c", "#94a4d4")


def channel(s, line, width, heat=1.0):
    """A groove with sunlight running in it."""
    for scale, colour, opacity in ((4.5, MOLTEN, 0.1), (2.4, MOLTEN, 0.16), (1.5, INK, 0.8), (1, "#ff2a0c", 1),
                                   (0.4, "#ffc060", 1)):
        s.line(line, colour, width * scale, opacity * heat)


@sprite(600, 700)
def core_trench(s):
    """Decks that step down to three molten rails. Long plates and few cross lines keep it calm at speed."""
    dice = random.Random(2)
    s.haze(DARK, 0.5)
    s.fill(box(0, 0, 600, 700), s.linear((-300, 0), (300, 0), (0.28, INK), (0.5, "#700a14"), (0.72, INK)))
    for x, width in ((0, 9), (-34, 3), (34, 3)):
        channel(s, [(x, -360), (x, 360)], width, 0.62)
    with s.at(0, -525), s.row(4, 0, 350):
        s.haze(DARK, 0.72)
        s.plate(sym("0,4 70,-30 70,-10 0,24"), IRON, 2, tone=-0.15)
    with s.mirror():
        for x, width, count, haze in ((82, 48, 4, 0.8), (146, 60, 2, 0.76), (216, 56, 4, 0.72), (280, 60, 2, 0.68)):
            s.haze(DARK, haze)
            s.fill(box(x - 6, 0, width + 14, 700), INK, 0.7)
            pitch, start = 700 / count, dice.uniform(0, 100)
            with s.at(x, start - 350 - pitch), s.row(count + 2, 0, pitch):
                w, h = width / 2, pitch / 2 - 3
                s.plate([(-w, -h + 14), (w, -h - 14), (w, h - 14), (-w, h + 14)], IRON, 3, lift=0)
                s.pit(box(0, -h * 0.3, width * 0.34, h * 0.8, 4), bevel=1.5)
                s.vents(0, h * 0.35, width * 0.5, 5, 7)
                s.haze(DARK, 0.62)
                s.line([(0, -h * 0.62), (0, 0)], MOLTEN, 3, 0.8)
        s.haze(DARK, 0.6)
        channel(s, "182,-360 182,360", 3, 0.6)


@sprite(440, 440)
def core_turbine(s):
    s.haze(DARK, 0.66)
    s.fill(circle(0, 0, 220), s.radiant((0, 0), 220, (0.88, INK, 1), (1, INK, 0)))
    s.fill(circle(0, 0, 170), s.radiant((0, 0), 170, (0.2, "#ffd070"), (0.6, MOLTEN), (1, "#500c0c")))
    with s.radial(18):
        s.hull([polar(50, 0), polar(120, 18), polar(172, 22), polar(172, 36), polar(116, 30), polar(50, 16)], IRON, lift=3)
    with s.radial(12):
        s.plate(arc(166, 200, 0.8, 29.2), IRON, 4, lift=3)
        s.plate(box(0, -186, 20, 50, 5), STEEL, 3, tone=-0.1)
    s.dome(circle(0, 0, 58), IRON, lift=5, gloss=0.1)
    s.hull(star(3, 44, 16), CRIMSON, "0,0")


@sprite(600, 190)
def core_gantry(s):
    s.haze(DARK, 0.68)
    s.fill(box(0, 30, 600, 126), s.linear((0, 30), (0, 93), (0, INK, 0.9), (1, INK, 0)))
    with s.at(-300, 0), s.row(10, 60, 0):
        s.tube("0,-34 30,34", 7, STEEL)
        s.tube("30,34 60,-34", 7, STEEL)
    for y in (-38, 38):
        s.tube([(-300, y), (300, y)], 17, IRON)
    channel(s, "-300,0 300,0", 8)
    with s.mirror():
        s.plate(box(170, 0, 90, 130, 22), IRON, 5, lift=5)
        s.hull(sym("0,-50 26,-16 26,16 0,50").at(170, 0), CRIMSON, "170,-30 170,30", tone=-0.1)
    s.hazard(0, 38, 220, 12)


@sprite(420, 640)
def core_cistern(s):
    """Where the sunlight is kept."""
    s.haze(DARK, 0.68)
    s.plate(box(0, 0, 400, 620, 90), IRON, 8, tone=-0.15, lift=6)
    with s.at(-116, 0), s.row(3, 116, 0):
        s.pit(box(0, 0, 100, 470, 34), bevel=4)
        s.tube("0,-200 0,200", 74, Material(MOLTEN, "#801410", "#ffd880"))
        with s.at(0, -200), s.row(5, 0, 100):
            s.tube("0,-13 0,13", 88, IRON, lift=3)
    for y in (-272, 272):
        s.hazard(0, y, 200, 16)


@sprite(600, 1240)
def core_chamber(s):
    """Ring within ring, and every channel runs to the middle."""
    s.haze(DARK, 0.5)
    s.fill(circle(0, 0, 618), s.radiant((0, 0), 618, (0, "#ff7a30"), (0.3, "#a01418"), (0.6, "#2a0c18"), (0.96, INK, 1),
                                        (1, INK, 0)))
    with s.radial(24):
        channel(s, "0,-150 0,-580", 5, 0.7)
    for inner, outer, count, haze in ((176, 214, 24, 0.7), (228, 300, 24, 0.76), (316, 340, 48, 0.7), (354, 450, 24, 0.8),
                                      (466, 490, 48, 0.74), (504, 596, 24, 0.8)):
        s.haze(DARK, haze)
        with s.radial(count):
            gap, half = 420 / inner, 180 / count
            s.plate([polar(inner, gap), polar(outer, gap * 0.8), polar(outer, 2 * half - gap * 0.8), polar(inner, 2 * half - gap)],
                    IRON, 3.5, lift=3)
            if outer - inner > 60:
                s.hull([polar(inner + 10, half), polar(outer - 24, half - 3), polar(outer - 9, half), polar(outer - 24, half + 3)],
                       CRIMSON, tone=-0.12)
    s.haze(DARK, 0.3)
    s.glow(0, 0, 300, MOLTEN, 0.4)


@wall_image("stage5", seconds=98, scroll_speed=175)
def tunnels(w):
    """Every face slopes, so that a late ship slides toward the opening."""
    at = Course("stage5").at

    def tunnel(*bends):
        """Each bend is (seconds, the gap's centre, its width)."""
        for side, edge in ((-1, -9), (1, 609)):
            line = [(x + side * gap / 2, at(seconds)) for seconds, x, gap in bends]
            w.polygon([(edge, line[0][1]), *line, (edge, line[-1][1])])
            for (a, low), (b, high) in zip(line, line[1:]):
                louvres(side, a, low, b, high)

    def louvres(side, a, low, b, high):
        """Slots through thick rock, too narrow for a ship, that flicker past beside the face from a to b."""
        for d in range(round(low) + 30, round(high) - 20, 64):
            near = a + (b - a) * (d - low) / (high - low) + side * 66
            far = min(max(near + side * 110, 26), 574)
            if (far - near) * side > 84:
                fall = abs(far - near) * 0.4
                w.polygon([(near, d), (near, d + 20), (far, d + 20 - fall), (far, d - fall)], FREE)

    def pier(x, start, end, half):
        low, high = at(start), at(end)
        w.polygon([(x, low), (x + half, low + half * 2), (x + half, high - half), (x, high), (x - half, high - half),
                   (x - half, low + half * 2)])

    # Slag lies under the presses, and thin bulkheads cross the chase.
    for seconds, x in ((0.2, 220), (2.4, 380), (5.4, 300), (9.4, 300), (12.6, 200), (14.4, 400), (16.2, 300)):
        w.asteroid(x, at(seconds) + 42, 40, 1.4, ink=SOFT)
    for seconds in (68, 70.5, 73.5, 76, 79, 82.5, 85, 87.6):
        w.block(300, at(seconds), 600, 22, ink=SOFT)
    tunnel((-6, 300, 500), (18, 300, 500), (19, 300, 540), (25.4, 300, 540), (26, 300, 620))
    pier(300, 19, 25.8, 34)
    tunnel((53.5, 300, 620), (54.5, 300, 560), (63, 300, 560), (66, 300, 420), (67.5, 350, 350), (68.3, 350, 350),
           (70, 245, 340), (71, 245, 340), (73, 360, 330), (74, 360, 330), (75.6, 300, 440), (80, 300, 440), (82, 245, 320),
           (82.8, 245, 320), (84.6, 350, 310), (85.3, 350, 310), (87.2, 255, 300), (87.9, 255, 300), (89.2, 300, 260),
           (90, 300, 220), (90.5, 300, 220), (90.9, 300, 580), (99, 300, 580))
