"""Outer Drift's walls: the asteroids that drift, the giant that is tunnelled through, and the bosses' armour."""

from kit import *

# These must agree with stages/stage1.toml.
SCROLL_SPEED = 80
NEAR_SIDE, FAR_SIDE = 50, 85


def boulder(w, x, d, radius, seed, ink):
    """A rock with a keel, which pushes a ship aside where a flat face would pin it."""
    outline = lump(radius, seed, sides=9 + int(radius) // 20, rough=0.16)
    w.crag([(p.real + x, d + p.imag * (1.14 if i == 0 else 1)) for i, p in enumerate(outline.points)], 0.12, ink)


@monster_walls(120, 130)
def drift_clod(w):
    boulder(w, 60, 66, 55, 4, SOFT)


@monster_walls(210, 220)
def drift_lode(w):
    boulder(w, 105, 112, 98, 11, SOFT)
    for x, d, radius in ((62, 160, 27), (142, 170, 21)):
        boulder(w, x, d, radius, x, ROCK)


@monster_walls(130, 140)
def drift_crag(w):
    boulder(w, 65, 72, 58, 7, ROCK)


@monster_walls(170, 180)
def drift_fort(w):
    """Hard above, with a soft face that hides a gun."""
    boulder(w, 85, 92, 78, 21, SOFT)
    w.crag([(8, 104), (24, 146), (70, 174), (124, 166), (160, 124), (156, 100), (120, 104), (85, 84), (48, 106)], 0.12)


@monster_walls(90, 96)
def harrier_stone(w):
    boulder(w, 45, 49, 41, 3, SOFT)


@monster_walls(520, 170)
def carrier_glacis(w):
    """A chevron of soft tiles from wing tip to wing tip, on two hard ribs."""
    half = poly("0,84 44,92 84,116 160,124 214,158 252,166 258,124 226,84 172,52 96,40 52,10 0,2")
    w.polygon(sym(half).at(260, 0), SOFT)
    for side in (-1, 1):
        w.polygon([(260 + side * x, d) for x, d in ((192, 146), (228, 166), (228, 78), (210, 54), (192, 60))])


def bulkhead(w):
    w.block(300, 32, 600, 36, ink=SOFT)
    for x in range(50, 600, 100):
        w.block(x, 32, 76, 60, cut=12, ink=SOFT)


@monster_walls(600, 64)
def carrier_bulkhead(w):
    bulkhead(w)


@monster_walls(600, 64)
def carrier_bulkhead_ribbed(w):
    bulkhead(w)
    for x in (150, 350):
        w.polygon(sym("30,62 40,50 40,26 0,0").at(x, 0))


@monster_walls(64, 64)
def carrier_tile(w):
    w.polygon(ngon(8, 33, 22.5).at(32, 32), SOFT)


@monster_walls(48, 48)
def carrier_stud(w):
    w.polygon(ngon(8, 24, 22.5).at(24, 24))


def limb(x):
    """How far the giant's edge at x lies behind its tip, in px."""
    return 350 - (350**2 - (x - 300) ** 2) ** 0.5


@wall_image("stage1", seconds=FAR_SIDE + 1, scroll_speed=SCROLL_SPEED)
def giant(w):
    """Its near side is soft all across, and hard slopes lean inward, so that no corner traps a ship."""
    def course(*points):
        return [(x, w.at(seconds)) for x, seconds in points]

    def side(name, *profile):
        w.cliff(name, [(w.at(seconds), extent) for seconds, extent in profile])

    def seam(low, high):
        w.crag(course((-30, low + 0.5), (150, low), (300, low + 0.3), (450, low - 0.1), (630, low + 0.5),
                      (630, high), (430, high - 0.3), (260, high + 0.1), (-30, high - 0.3)), ink=SOFT)

    across = range(-30, 631, 55)

    # The mantle, with hollows and hard knots.
    w.crag([(x, w.at(NEAR_SIDE) + limb(x)) for x in across]
           + course((630, 57.4), (500, 56.4), (380, 55.7), (220, 55.7), (100, 56.4), (-30, 57.4)), 0.14, SOFT)
    for x, seconds, radius in ((120, 52.9, 34), (470, 53.3, 40), (215, 54.9, 24)):
        boulder(w, x, w.at(seconds), radius, x, ROCK)
    for x, seconds, radius in ((385, 51.7, 26), (45, 54.6, 30), (550, 55.2, 26), (205, 51.9, 20)):
        w.asteroid(x, w.at(seconds), radius, 1.3, ink=FREE)

    # A seam that is mined with charges, and the vein on the right of the fork.
    seam(61, 63.4)
    w.crag(course((300, 67.2), (450, 66.6), (630, 67), (630, 72), (450, 72.3), (300, 71.6)), ink=SOFT)
    seam(81, 84)
    w.crag([(x, w.at(FAR_SIDE) - limb(x)) for x in across] + course((630, 82), (-30, 82)), 0.14, SOFT)

    side("left", (55.5, -10), (58, 70), (59.4, 105), (60.3, 60), (63, 50), (65, 24), (67.5, 40), (69, 70), (70, 30),
         (73, 24), (75.5, 60), (77, 36), (79.5, 70), (82, 150), (83.4, 110))
    side("right", (55.5, -10), (57.6, 60), (58.6, 100), (59.6, 64), (63, 50), (65, 24), (69, 20), (72, 24), (74, 40),
         (76.5, 66), (78, 40), (79.5, 70), (82, 150), (83.4, 110))
    w.crag(course((300, 65.2), (338, 66.6), (356, 68.4), (344, 70.6), (306, 72.2), (262, 70.8), (250, 68.6), (264, 66.6)),
           0.14)
