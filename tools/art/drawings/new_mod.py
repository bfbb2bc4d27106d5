"""The wall image of the stage that `starwake new-mod` makes."""

from kit.catalogue import wall_image


@wall_image("hello", seconds=20, scroll_speed=60, folder="new-mod/stages")
def hello(w):
    w.cliff("left", [(250, 0), (420, 70), (760, 50), (930, 170), (1070, 170), (1250, 60), (1700, 50), (1850, 0)])
    w.cliff("right", [(200, 0), (380, 60), (620, 110), (900, 50), (1400, 60), (1560, 130), (1850, 0)])
    w.fence([(40, 1360), (250, 1360)])
    w.fence([(410, 1360), (560, 1360)])
    w.asteroid(250, 1640, 44)
