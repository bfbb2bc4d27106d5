"""Unlit drawing: plain SVG, and the symmetries that repeat what is drawn."""

from contextlib import contextmanager

from .paint import INK, mix
from .shapes import number, point, poly, turn


class Canvas:
    """The origin is the centre of the picture."""

    def __init__(self, width, height):
        self.size = width, height
        self._gradients = {}
        self._body = []
        self._copies = [lambda p: p]
        self._haze = INK, 0
        self._weight = 1

    @contextmanager
    def _repeated(self, moves):
        outer = self._copies
        self._copies = [lambda p, copy=copy, move=move: copy(move(p)) for copy in outer for move in moves]
        yield
        self._copies = outer

    def mirror(self):
        """Within the block, everything is also drawn flipped left to right."""
        return self._repeated([lambda p: p, lambda p: -p.conjugate()])

    def radial(self, count, start=0, step=None):
        """Within the block, everything is drawn `count` times around the origin."""
        turns = [turn(start + i * (step or 360 / count)) for i in range(count)]
        return self._repeated([lambda p, by=by: p * by for by in turns])

    def at(self, x, y, degrees=0, scale=1):
        """Within the block, the origin is at x, y, turned and scaled."""
        return self._repeated([lambda p: p * turn(degrees) * scale + complex(x, y)])

    def squeezed(self, amount):
        """Within the block, everything is this much of its width: a frame of a wingbeat."""
        return self._repeated([lambda p: complex(p.real * amount, p.imag)])

    def tilted(self, depth, squash=1.0):
        """Within the block, things lie on a floor: what is `depth` px up the picture is half as large."""
        return self._repeated([lambda p: complex(p.real, p.imag * squash) / (1 - p.imag / depth)])

    @contextmanager
    def fine(self, weight):
        """Within the block, strokes are this much of their width: for a sprite that is drawn large."""
        outer, self._weight = self._weight, weight
        yield
        self._weight = outer

    def row(self, count, dx, dy):
        """Within the block, everything is drawn `count` times, a step apart."""
        return self._repeated([lambda p, i=i: p + complex(dx, dy) * i for i in range(count)])

    def haze(self, colour, amount):
        """From here on, every colour is mixed with this one: distance, for landmarks."""
        self._haze = colour, amount

    def placed(self, shape):
        """Each copy of a shape, in the picture's own coordinates."""
        return [poly(shape).map(copy) for copy in self._copies]

    def scale(self):
        return abs(self._copies[0](1 + 0j) - self._copies[0](0j))

    def linear(self, start, end, *stops):
        """A paint, in the picture's coordinates. A stop is (offset, colour) or (offset, colour, opacity)."""
        a, b = point(start), point(end)
        return self._gradient("linear", dict(x1=a.real, y1=a.imag, x2=b.real, y2=b.imag), stops)

    def radiant(self, centre, radius, *stops):
        """As linear, but spreading from a point."""
        c = point(centre)
        return self._gradient("radial", dict(cx=c.real, cy=c.imag, r=radius), stops)

    def _gradient(self, kind, position, stops):
        text = " ".join(f'{key}="{number(value)}"' for key, value in position.items()) + ">"
        for offset, colour, *opacity in stops:
            fade = f' stop-opacity="{opacity[0]:.2g}"' if opacity else ""
            text += f'<stop offset="{offset:.3g}" stop-color="{self._paint(colour)}"{fade}/>'
        return f"url(#g{self._gradients.setdefault((kind, text), len(self._gradients))})"

    def _paint(self, paint):
        return mix(paint, *self._haze) if paint.startswith("#") else paint

    def emit(self, data, fill="none", stroke=None, width=1, opacity=1):
        """Adds SVG path data as it stands, with no symmetry."""
        if not data:
            return
        text = f'<path d="{data}" fill="{self._paint(fill)}"'
        if stroke:
            text += f' stroke="{self._paint(stroke)}" stroke-width="{width * self.scale() * self._weight:.3g}"'
        self._body.append(text + (f' opacity="{opacity:.2g}"/>' if opacity < 1 else "/>"))

    def fill(self, shape, paint, opacity=1, stroke=None, width=1):
        """A flat shape."""
        for copy in self.placed(shape):
            self.emit(copy.path(), paint, stroke, width, opacity)

    def line(self, shape, paint=INK, width=0.5, opacity=0.7, closed=False):
        """A stroke; by default, a panel line."""
        self.emit("".join(copy.path(closed) for copy in self.placed(shape)), "none", paint, width, opacity)

    def save(self, path):
        width, height = self.size
        lines = [f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
                 f'viewBox="0 0 {width} {height}">',
                 f'<g transform="translate({width / 2:g} {height / 2:g})" '
                 'stroke-linejoin="round" stroke-linecap="round">']
        lines += [f'<{kind}Gradient id="g{index}" gradientUnits="userSpaceOnUse" {text}</{kind}Gradient>'
                  for (kind, text), index in self._gradients.items()]
        path.write_text("\n".join(lines + self._body + ["</g>", "</svg>", ""]))
