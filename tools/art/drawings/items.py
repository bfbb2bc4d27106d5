"""Pickups. Each has an outline of its own, so that none depends on its colour."""

from kit import *

JADE = Material("#45d977", "#0f6147", "#b6ffc4")
ICE = Material("#8fe9ff", "#2a7fd0", "#f0fdff")


@sprite(24, 24)
def item_power(s):
    """A cell with a bolt in it."""
    s.plate(box(0, -10, 6, 3, 0.8), PEARL, 0.6, lift=0)
    s.tube("0,-8 0,9", 15, JADE, tone=0.08, lift=0)
    for y in (-7.6, 9.4):
        s.plate(box(0, y, 17.4, 3.6, 1), PEARL, 0.8, tone=0.1, lift=0.4)
    s.fill("2.6,-5.4 -4.2,2 -0.6,2 -2.4,7.2 4.2,-0.4 0.6,-0.4", WHITE, stroke=JADE(0.12), width=0.8)


@sprite(24, 24)
def item_score(s):
    """A cut gem."""
    s.hull("-11,-3 11,-3 0,11", GOLD, "0,-2", tone=0.12, lift=0)
    s.plate("-6,-9 6,-9 11,-3 -11,-3", GOLD, 1.2, tone=0.28, lift=0)
    s.fill("-4,-3 4,-3 0,10", GOLD(0.82))
    s.line("-6,-9 -4,-3 0,-9 4,-3 6,-9", GOLD(0.3), 0.6, 0.8)
    s.fill(star(4, 4.4, 0.8).at(-5.4, -6.4), WHITE)


@sprite(24, 24)
def item_bomb(s):
    """A finned shell."""
    with s.at(0, 0, 40):
        with s.mirror():
            s.hull("1,3 6.4,7.4 6.4,11.4 1,9.4", GOLD, "3,7", tone=0.15, lift=0)
        s.dome(sym("0,-13.4~ 5.6,-8.4~ 6.2,0~ 2.4,8.6 0,8.6"), AZURE, tone=0.18, lift=0)
        s.plate(box(0, -2.6, 13.2, 3.4, 0.6), GOLD, 0.7, tone=0.25, lift=0.3)
        s.plate(box(0, 8.4, 1.8, 6.4), PEARL, 0.4, lift=0.3)


@sprite(24, 24)
def item_life(s):
    """A small ship in a wreath."""
    with s.mirror():
        s.plate(arc(9, 11.4, 35, 172), JADE, 0.6, tone=0.2, lift=0)
        s.hull("1.6,-2 5,0.6 7.6,-4 7.6,3.4 4.4,6 1.6,5", JADE, "2,3 7,1", tone=0.25, lift=0)
    s.hull(sym("0,-11.4 3,-1 2.6,5 0,8.4"), PEARL, "0,-8 0,6", tone=0.25)
    s.lamp(sym("0,-4.4 1.3,0 0,2.6"), MINT, halo=0)


@sprite(14, 14)
def item_shard(s):
    """A splinter of ice."""
    s.hull("0.6,-6.6 3.2,-1 -0.6,6.6 -3.2,1", ICE, "0.2,-2 -0.2,2", tone=0.15, lift=0)
    s.line("0.5,-5 -0.5,5", WHITE, 0.7, 0.9)
