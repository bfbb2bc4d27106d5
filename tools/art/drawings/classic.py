"""The classic stage's monsters, which any stage may use."""

from kit import *


@sprite(50, 50)
def faller(s):
    """A five-pointed star, one blade down."""
    with s.at(0, -1.6):
        s.hull(star(5, 16, 10), GUNMETAL, "0,0")
        with s.radial(5):
            s.neon("0,-9.5 0,-13", AMBER, 0.9)
        with s.radial(5, 180):
            s.hull(sym("0,-25 6.4,-9.6 3,-4"), CRIMSON, "0,-25 0,-9")
        s.plate(ngon(5, 8.6), BONE, 1.3)
        s.lamp(ngon(5, 4.8), AMBER)
        s.fill(sym("0,-3.4 1.1,0 0,3.2"), INK)


@sprite(50, 50)
def weaver(s):
    """A six-pointed star of hooked blades."""
    s.plate(circle(0, 0, 13), GUNMETAL)
    with s.radial(6):
        s.hull("-4,-7 -6,-15 -1.6,-21 6.6,-23.4 2.6,-17.4 3,-12 5,-7", CRIMSON, "-1.4,-17 0,-8")
        s.hull("-3,-19.4 -1.6,-21 6.6,-23.4 2.6,-17.4", BONE, "-1,-19.4 6,-23", lift=0)
    s.plate(ngon(6, 9.4, 30), CARBON, 1.4, tone=0.15)
    s.lamp(sym("0,-3.8~ 6.6,0 0,3.8~"), AMBER)
    s.fill(sym("0,-3.4 1.2,0 0,3.4"), INK)


@sprite(50, 50)
def crosser(s):
    """A compass star."""
    with s.radial(4, 45):
        s.hull(sym("0,-19 4.4,-8 0,0"), COPPER, "0,-19 0,0", tone=-0.08)
    s.line(circle(0, 0, 13), INK, 3.2, 1, closed=True)
    s.neon(circle(0, 0, 13), AMBER, 1, closed=True)
    with s.radial(4):
        s.hull(sym("0,-24.4 4,-13 6.4,-7 0,0"), ORANGE, "0,-24 0,-4")
    s.plate(ngon(4, 9), GUNMETAL, 1.2)
    s.lamp(ngon(4, 5), "#ffe066")


@sprite(120, 40)
def slab(s):
    """Armour that nothing breaks."""
    s.plate(box(0, 0, 118, 38, 3), GUNMETAL, 2, lift=0)
    s.pit(box(0, 0, 92, 26, 2))
    with s.at(-28, 0), s.row(3, 28, 0):
        s.plate(box(0, 0, 26, 20, 3), STEEL, 2)
        s.hull(box(0, 0, 13, 9, 1.5), STEEL, "-3,0 3,0", tone=-0.06)
    s.hazard(0, -15, 84, 3.4)
    s.hazard(0, 15, 84, 3.4)
    with s.mirror():
        s.plate("44,-14 48,-18.6 56,-18.6 59,-15.6 59,15.6 56,18.6 48,18.6 44,14", STEEL, 1.8, tone=0.05)
        s.lamp(box(51.5, 0, 3, 14, 1), EMBER, halo=0)
        s.rivets("51.5,-13 51.5,13", 1)


@sprite(50, 50)
def gunner(s):
    """Stays inside the inset [8, 3]."""
    with s.mirror():
        s.hull("6,-19 14,-21.4 16.4,-13 10,-7", STEEL, "9,-12 14,-19")
        s.hull("6,19 14,21.4 16.4,13 10,7", STEEL, "9,12 14,19")
    s.plate(box(0, 0, 28, 36, 7), GUNMETAL, 1.5)
    with s.mirror():
        s.plate("10,-11 16.2,-7 16.2,7 10,11", ORANGE, 1.1)
    s.hazard(0, -14.4, 13, 2.8)
    s.hazard(0, 14.4, 13, 2.8)
    s.pit(circle(0, 0, 11.4))
    s.neon(circle(0, 0, 9.8), AMBER, 0.7, closed=True)


@sprite(50, 50)
def turret(s):
    """A ring of coils around a laser's mount."""
    with s.radial(4, 45):
        s.hull(sym("3,-29 6.4,-22 5,-12"), STEEL, "0,-25 0,-13")
    s.plate(ngon(8, 21, 22.5), GUNMETAL, 1.5)
    with s.radial(4):
        s.plate(sym("5,-23 8.6,-18 5.6,-12"), PLUM, 1.2)
        s.neon("-2.6,-18 2.6,-18", VIOLET, 1.2)
    s.pit(circle(0, 0, 12.6))
    s.neon(circle(0, 0, 10.6), VIOLET, 0.9, closed=True)


@sprite(20, 50)
def barrel(s):
    """Turns about its centre."""
    s.tube("0,-4 0,-22", 4.6, STEEL)
    s.tube("0,-5 0,-13", 7, GUNMETAL, tone=0.1)
    s.plate(box(0, -21.6, 7.4, 5, 1.2), STEEL, 0.8, tone=0.1, lift=0.5)
    s.neon("-1.4,-23.4 1.4,-23.4", EMBER, 0.9)
    s.plate(sym("4,-7.6 7.8,-3 7.8,4 4.4,9"), PEARL, 1.4, tone=-0.05)
    s.lamp(box(0, -0.6, 3.2, 7, 1), EMBER)
    s.vents(0, 5, 5, 2, 1.5)
