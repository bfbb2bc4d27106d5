"""Everything that a module under drawings/ needs. See ../README.md."""

from .catalogue import monster_walls, sprite, wall_image
from .paint import *
from .shapes import Shape, arc, box, circle, curve, ellipse, lump, ngon, polar, poly, star, sym
from .sprite import Sprite
from .walls import FENCE, FREE, ROCK, SOFT, Walls
