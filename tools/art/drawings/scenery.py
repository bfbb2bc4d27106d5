"""Pieces of sky that several groups use."""

import math

from kit import *


def cloud_band(radius, top, bottom, dice):
    """The part of a globe between two latitudes, with wavy edges."""
    def edge(latitude):
        y, extent = radius * math.sin(latitude), radius * math.cos(latitude)
        inside = [(extent * math.sin(a), y + extent * (0.2 * math.cos(a) + dice.uniform(-0.012, 0.012)))
                  for a in (-0.95, -0.6, -0.3, 0, 0.3, 0.6, 0.95)]
        return [(-extent, y), *[(x, min(y, math.sqrt(radius**2 - x**2))) for x, y in inside], (extent, y)]

    soft = [False] + [True] * 7 + [False]
    return Shape(edge(top) + edge(bottom)[::-1], soft * 2)


def planet(s, radius, material, air, dice):
    """A banded globe at the origin, with night on its lower right. Its air extends 14% further."""
    def disc(size, centre, extent, *stops):
        s.fill(circle(0, 0, size), s.radiant(s.placed([centre])[0].points[0], extent, *stops))

    sun = (-radius * 0.5, -radius * 0.62)
    disc(radius * 1.14, (-radius * 0.02, -radius * 0.025), radius * 1.1, (0.88, air, 0.55), (0.93, air, 0.16),
         (1, air, 0))
    s.fill(circle(0, 0, radius), material(0.5))
    with s.at(0, 0, -18):
        for _ in range(46):
            top = dice.uniform(-1.3, 1.05)
            s.fill(cloud_band(radius, top, top + dice.uniform(0.015, 0.15), dice), material(dice.uniform(0.2, 0.9)), 0.3)
        for size, level in ((1, 0.3), (0.8, 0.75), (0.55, 0.45), (0.3, 0.85)):
            s.fill(ellipse(-radius * 0.3, -radius * 0.1, radius * 0.17 * size, radius * 0.07 * size), material(level), 0.5)
    disc(radius, (0, 0), radius, (0.78, air, 0), (0.95, air, 0.3), (1, mix(air, WHITE, 0.5), 0.85))
    disc(radius + 0.5, sun, radius * 1.6, (0.15, "#070a22", 0), (0.5, "#070a22", 0.42), (0.8, "#070a22", 0.9),
         (1, "#070a22", 0.97))
