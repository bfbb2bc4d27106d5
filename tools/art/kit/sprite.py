"""Lit solids and lights. Shading follows symmetry, so every copy is lit from the upper left."""

from collections import defaultdict

from .canvas import Canvas
from .paint import CARBON, GUNMETAL, INK, WHITE, mix
from .shapes import Shape, box, circle, dot, point, poly, unit

LIGHT = unit(-0.62 - 0.78j)
SHADES = 14  # facets of one shade share a path


class Sprite(Canvas):
    """Later things lie on top. `tone` lightens or darkens a solid; `lift` is the length of its shadow."""

    def plate(self, shape, material, bevel=1.0, tone=0.0, lift=1.0):
        """Flat armour with a bevelled edge."""
        for outer in self._grounded(shape, lift):
            inner = outer.inset(bevel * self.scale())
            if any(outer.soft):
                self.emit(outer.path(), self._sheen(outer, material, 0.5 + tone, 0.5))
            else:
                self._facets(outer, inner.points, material, tone, 0.4)
            self.emit(inner.path(), self._sheen(inner, material, 0.5 + tone, 0.15))

    def hull(self, shape, material, spine=None, tone=0.0, lift=1.0):
        """Facets that rise to a ridge "x,y x,y" or to a peak "x,y" (by default, the middle)."""
        spines = self.placed(spine or [poly(shape).bounds()[0]])
        for outer, ridge in zip(self._grounded(shape, lift), spines):
            outer = Shape(outer.points)
            tops = [_nearest(p, ridge.points[0], ridge.points[-1]) for p in outer.points]
            self._facets(outer, tops, material, tone, 0.3)
            self.emit(outer.path(), self._gloss(outer, material))
            self._rim(outer, material)

    def dome(self, shape, material, tone=0.0, lift=1.0, gloss=0.6):
        """A rounded body: a shell, a canopy, a sphere."""
        for outer in self._grounded(shape, lift):
            centre, half = outer.bounds()
            peak = centre + complex(LIGHT.real * half.real, LIGHT.imag * half.imag) * 0.5
            stops = [(at, material(level + tone)) for at, level in ((0, 0.8), (0.35, 0.54), (0.75, 0.27), (1, 0.18))]
            self.emit(outer.path(), self.radiant(peak, abs(half) * 1.2, *stops))
            if gloss:
                shine = outer.map(lambda p: centre + (p - centre) * 0.6 + (peak - centre) * 0.45)
                start, end = self.lit_span(shine)
                self.emit(shine.path(), self.linear(start, end, (0, WHITE, gloss), (0.6, WHITE, 0)))

    def tube(self, ends, width, material, taper=1.0, tone=0.0, lift=0.6):
        """A cylinder between two points: a barrel, a pipe, an engine. `taper` scales the far end."""
        a, b = poly(ends).points
        side = unit(b - a) * 0.5j * width
        for outer in self._grounded([a - side, a + side, b + side * taper, b - side * taper], lift):
            left, right = sorted(outer.points[:2], key=lambda p: -dot(p, LIGHT))
            levels = (0, 0.45), (0.27, 0.88), (0.55, 0.48), (0.88, 0.2), (1, 0.32)
            self.emit(outer.path(), self.linear(left, right, *[(at, material(level + tone)) for at, level in levels]))

    def pit(self, shape, material=CARBON, bevel=0.8):
        """A recess: a bay, a socket, a crater."""
        for outer in self.placed(shape):
            self.emit(outer.path(), self._sheen(outer, material, 0.45, -0.45))
            self.emit(outer.inset(bevel * self.scale()).path(), material(0.18))

    def vents(self, x, y, width, count, pitch=2.0, colour=INK):
        """Slots across, from x, y downwards. Give a colour for a hot grille."""
        slot = poly([(x - width / 2, y), (x + width / 2, y)])
        with self.row(count, 0, pitch):
            self.line(slot.at(0, pitch * 0.3), WHITE, pitch * 0.3, 0.25)
            self.line(slot, colour, pitch * 0.45, 0.9)

    def hazard(self, x, y, width, height, colour="#e8a931"):
        """A band of warning stripes."""
        self.fill(box(x, y, width, height), INK)
        count = max(1, int((width - height * 0.5) / (height * 1.6) + 0.5))
        pitch = (width - height * 0.7) / (count - 0.5)
        with self.at(x - width / 2, y - height / 2), self.row(count, pitch, 0):
            lean = height * 0.7
            self.fill([(lean, 0), (lean + pitch / 2, 0), (pitch / 2, height), (0, height)], colour)

    def rivets(self, points, radius=0.6, material=GUNMETAL):
        for size, colour, shift in ((2.6, INK, 0), (1.4, material(0.85), LIGHT * radius * 0.2)):
            dots = [Shape([p + shift, p + shift + 0.1]) for copy in self.placed(points) for p in copy.points]
            self.emit("".join(each.path(False) for each in dots), "none", colour, radius * size)

    def glow(self, x, y, radius, colour, opacity=0.6):
        """Soft light. Keep it inside the picture, or its edge shows."""
        for disc in self.placed(circle(x, y, radius)):
            stops = [(at, colour, opacity * part) for at, part in ((0, 1), (0.3, 0.55), (0.65, 0.15), (1, 0))]
            self.emit(disc.path(), self.radiant(disc.bounds()[0], radius * self.scale(), *stops))

    def neon(self, shape, colour, width=0.9, closed=False):
        """A glowing strip."""
        self.line(shape, colour, width * 3, 0.22, closed)
        self.line(shape, colour, width, 1, closed)
        self.line(shape, mix(colour, WHITE, 0.75), width * 0.4, 1, closed)

    def lamp(self, shape, colour, halo=0.5):
        """Any shape, lit from within: an eye, a visor, a crystal."""
        for outer in self.placed(shape):
            centre, half = outer.bounds()
            stops = (0, mix(colour, WHITE, 0.85)), (0.5, colour), (1, mix(colour, "#300820", 0.45))
            self.emit(outer.path(), INK, INK, 1.1)
            self.emit(outer.path(), self.radiant(centre, max(half.real, half.imag) * 1.15, *stops))
        if halo:
            centre, half = poly(shape).bounds()
            self.glow(centre.real, centre.imag, abs(half) * 1.7, colour, halo)

    def core(self, x, y, radius, colour, material=GUNMETAL):
        """A round reactor in a metal collar."""
        self.plate(circle(x, y, radius * 1.4), material, radius * 0.22)
        self.lamp(circle(x, y, radius), colour)

    def jet(self, x, y, width, length, colour):
        """An exhaust plume from x, y: downwards, or upwards if the length is negative."""
        for size, tint in ((1, colour), (0.55, mix(colour, WHITE, 0.8))):
            plume = poly("0,1 -0.48,0.25~ -0.4,0 0.4,0 0.48,0.25~").scaled(width * size, length * size ** 0.6)
            for outer in self.placed(plume.at(x, y)):
                root = (outer.points[2] + outer.points[3]) / 2
                self.emit(outer.path(), self.linear(root, outer.points[0], (0.15, tint, 1), (1, tint, 0.1)))

    def _grounded(self, shape, lift):
        """Draws the shadow and dark outline under every copy of a shape, and returns the copies."""
        copies = self.placed(shape)
        if lift:
            shift = -LIGHT * lift * 1.3 * self.scale() * self._weight
            self.emit("".join(c.map(lambda p: p + shift).path() for c in copies), INK, opacity=0.4)
        for copy in copies:
            self.emit(copy.path(), INK, INK, 1.1)
            yield copy

    def _facets(self, outer, tops, material, tone, contrast):
        self.emit(outer.path(), material(0.5 + tone))  # hides the hairlines between facets
        paths = defaultdict(str)
        for (a, b), (c, d), normal in zip(outer.edges(), Shape(tops).edges(), outer.normals()):
            shade = round((0.5 + tone + contrast * dot(normal, LIGHT)) * SHADES)
            paths[shade] += Shape([a, b, d] if c == d else [a, b, d, c]).path()
        for shade, data in sorted(paths.items()):
            self.emit(data, material(shade / SHADES))

    def _rim(self, outer, material):
        edges = zip(outer.inset(0.25 * self.scale()).edges(), outer.normals())
        lit = "".join(Shape(edge).path(False) for edge, normal in edges if dot(normal, LIGHT) > 0.25)
        self.emit(lit, "none", material(0.97), 0.5, 0.85)

    @staticmethod
    def lit_span(shape):
        """The ends of a shape's span along the light, lit end first."""
        depths = [dot(p, LIGHT) for p in shape.points]
        return LIGHT * max(depths), LIGHT * min(depths)

    def _sheen(self, shape, material, level, swing):
        stops = [(at, material(level + swing * (1 - 2 * at))) for at in (0, 0.5, 1)]
        return self.linear(*self.lit_span(shape), *stops)

    def _gloss(self, shape, material):
        light, dark = material(0.9), material(0.1)
        return self.linear(*self.lit_span(shape), (0, light, 0.35), (0.45, light, 0), (0.5, dark, 0), (1, dark, 0.35))


def _nearest(p, start, end):
    """The point of a segment that is closest to p."""
    span = point(end) - point(start)
    along = dot(p - start, span) / abs(span) ** 2 if span else 0
    return start + span * min(max(along, 0), 1)
