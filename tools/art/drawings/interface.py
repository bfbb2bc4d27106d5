"""Pickups, HUD icons, the logo, the application's icon and the title's planet."""

import random

from kit import *

from .scenery import planet
from .ships import kestrel


def pickup(s, material, letter):
    s.plate(box(0, 0, 22.6, 22.6, 2.4), material, 1.5, tone=0.1, lift=0)
    s.fill(box(0, 0, 16.6, 16.6, 1.2), s.linear((0, -8), (0, 8), (0, material(0.04)), (1, material(0.22))))
    s.line(letter, material(0.6), 4.4, 0.35)
    s.line(letter, material(0.98), 2.4, 1)


JADE = Material("#45d977", "#0f6147", "#b6ffc4")


@sprite(24, 24)
def pickup_power(s):
    pickup(s, JADE, "-3.4,5.2 -3.4,-5.2 2,-5.2 4,-3.4 4,-0.6 2,1.2 -3.4,1.2")


@sprite(24, 24)
def pickup_score(s):
    pickup(s, GOLD, "3.6,-5.2 -2,-5.2 -3.8,-3.6 -3.8,-1.6 -2,0 2,0 3.8,1.6 3.8,3.6 2,5.2 -3.6,5.2")


@sprite(24, 24)
def pickup_bomb(s):
    pickup(s, AZURE, "-3.6,0 2,0 4,1.6 4,3.6 2,5.2 -3.6,5.2 -3.6,-5.2 1.6,-5.2 3.4,-3.6 3.4,-1.6 1.6,0")


@sprite(24, 24)
def pickup_life(s):
    pickup(s, Material("#b8f5cc", "#2f6f66", "#f0fff4"), "-2.8,-5.2 -2.8,5.2 3.8,5.2")


@sprite(24, 24)
def icon_life(s):
    with s.mirror():
        s.hull("2,-2 7,1 11,-6 11,4 6,8 2,7", AZURE, "2,4 10,2", lift=0)
    s.hull(sym("0,-11.4 3.4,0 3,7 0,11.4"), PEARL, "0,-8 0,8", tone=0.12)
    s.lamp(sym("0,-4 1.5,1 0,4"), CYAN, halo=0)


@sprite(24, 24)
def icon_bomb(s):
    with s.radial(4, 45):
        s.plate(arc(7.4, 10.6, -29, 29), GOLD, 0.7, tone=0.1, lift=0)
    s.hull(star(4, 11.4, 4), GOLD, "0,0", tone=0.2, lift=0)
    s.glow(0, 0, 6, WHITE, 1)


# Each letter is its width and its outlines, 50 px tall. A later outline lies over an earlier one.
LETTERS = {
    "S": (48, ["11,0 50,0 43,11 15,11 12,14 12,17 15,19.5 38,19.5 48,29 48,40 38,50 -3,50 4,39 33,39 36,36 36,33 "
               "33,30.5 10,30.5 0,21 0,11"]),
    "T": (42, ["4,0 49,0 44,11 29,11 29,50 16,50 16,11 -3,11"]),
    "A": (52, ["21,0 32,0 55,50 41,50 26.5,16 16.6,39 29,39 33.6,50 -3,50"]),
    "R": (50, ["0,0 37,0 47,10 47,23 38,32 51,50 36,50 16,22 31,22 35,18 35,14 32,11 12.5,11 12.5,50 0,50"]),
    "W": (67, ["-3,0 10.4,0 20,30 29.6,5 39.4,5 49,30 58.6,0 72,0 55,50 44,50 34.5,25.6 25,50 14,50"]),
    "K": (49, ["0,0 12.5,0 12.5,19.5 17,19.5 34,0 50,0 28,25 51,50 35,50 17,30.5 12.5,30.5 12.5,50 0,50"]),
    "E": (44, ["0,0 47,0 40,11 12.5,11 12.5,19.5 37,19.5 30,30.5 12.5,30.5 12.5,39 46,39 39,50 0,50"]),
}


def word(text, x):
    """The outlines of a word in leaning letters."""
    for letter, following in zip(text, text[1:] + " "):
        width, outlines = LETTERS[letter]
        for outline in outlines:
            yield poly(outline).at(x, -25).map(lambda p: complex(p.real - p.imag * 0.24, p.imag * 1.12 - 4))
        x += width + {"TA": -2, "WA": -4, "AR": 8, "AK": 8}.get(letter + following, 5)


def sparkle(s, x, y, radius):
    s.glow(x, y, radius, CYAN, 0.9)
    s.fill(star(4, radius * 0.45, radius * 0.08, 45).at(x, y), "#c9f7ff")
    s.fill(star(4, radius, radius * 0.11).at(x, y), WHITE)


@sprite(480, 120)
def logo(s):
    """Chrome letters under the wake of a shooting star."""
    wake = s.linear((-236, 0), (215, 0), (0, PINK, 0), (0.25, PINK, 0.9), (0.55, "#8f7bff", 1), (0.85, CYAN, 1),
                    (1, WHITE, 1))
    s.fill("-236,32 -90,42~ 90,38~ 214,30 90,46~ -90,49~", wake)
    s.fill("-190,46 -60,52.6~ 80,49.4~ 190,37 80,51.4~ -60,55~", wake, 0.55)
    s.fill("-206,-42 60,-45 226,-42 60,-42.6", wake, 0.6)
    letters = list(word("STARWAKE", -214))
    everything = "".join(letter.path() for letter in letters)
    for width in range(6, 26, 2):
        s.emit(everything, "none", "#2f7bff", width, 0.3 / width)
    s.emit("".join(letter.at(1.5, 4.5).path() for letter in letters), "#1b2585", INK, 2)
    for letters_of_half, material in ((letters[:4], PEARL), (letters[4:], AZURE)):
        chrome = s.linear((0, -32), (0, 24), (0, material(1)), (0.48, material(0.68)), (0.52, material(0.36)),
                          (1, material(0.8)))
        for letter in letters_of_half:
            s.plate(letter, material, 2, tone=0.12, lift=0)
            s.fill(letter.inset(2), chrome)
    sparkle(s, 214, 30, 25)
    sparkle(s, -192, -31, 12)


@sprite(128, 128)
def icon(s):
    tile = box(0, 0, 124, 124, 18)
    s.fill(tile, s.radiant((0, 50), 115, (0, "#3346b8"), (0.5, "#1b1f5c"), (1, "#0a0e1f")), stroke="#4f7be0", width=2)
    with s.mirror():
        s.jet(10.5, 30, 13, 31, CYAN)
    with s.at(0, -8, scale=2.5):
        kestrel(s)


@sprite(640, 640)
def title_planet(s):
    """A blue giant at dawn."""
    planet(s, 280, Material("#2c62c9", "#1a1c66", "#6fdcf0"), CYAN, random.Random(4))
