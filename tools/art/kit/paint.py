"""Colours, and materials: ramps from a cool shadow to a warm highlight."""


def mix(first, second, amount):
    """The "#rrggbb" colour that lies `amount` of the way from one to the other."""
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]))
    return "#" + bytes(round(a + (b - a) * amount) for a, b in pairs).hex()


INK = "#070914"
WHITE = "#ffffff"
SKY = "#10162e"


class Material:
    """Called with a brightness from 0 to 1, gives a colour. 0.5 is `base`."""

    def __init__(self, base, shadow=None, light=None):
        shadow = shadow or mix(base, "#0c0a2c", 0.62)
        light = light or mix(base, "#fff6e0", 0.55)
        self.ramp = [mix(shadow, INK, 0.55), shadow, base, light, mix(light, WHITE, 0.7)]

    def __call__(self, brightness):
        position = min(max(brightness, 0), 0.999) * (len(self.ramp) - 1)
        step = int(position)
        return mix(self.ramp[step], self.ramp[step + 1], position - step)


PEARL = Material("#b9c9e6", "#4d5c94", "#eef5ff")
STEEL = Material("#7685a8", "#2f3760", "#bccbe6")
GUNMETAL = Material("#3c4466", "#1b1e3a", "#7581ab")
CARBON = Material("#20243c", "#101226", "#454d73")
BONE = Material("#cdbfa6", "#6a5560", "#f6edd6")
GOLD = Material("#e8a931", "#8a4420", "#ffe58f")
COPPER = Material("#b9673c", "#552638", "#f2b27c")
ORANGE = Material("#f47b20", "#92281f", "#ffc766")
CRIMSON = Material("#d62f3c", "#66123a", "#ff8a6b")
PLUM = Material("#7c46b8", "#331d66", "#c596f2")
COBALT = Material("#2f6fe4", "#1b2585", "#7cc4ff")
AZURE = Material("#26b9e8", "#14529e", "#9ff3ff")
TEAL = Material("#1fa596", "#104a5e", "#86efcf")
MOSS = Material("#6f9e3a", "#234a38", "#cfe878")
STONE = Material("#6e6274", "#2e2840", "#b3a199")

# Light, for cores, neon and glows. Cyan is the player's, pink is hostile fire, mint is for pickups.
CYAN = "#4de3ff"
PINK = "#ff4f9a"
VIOLET = "#c08cff"
AMBER = "#ffb347"
MINT = "#7dff9b"
EMBER = "#ff5a2e"
LIME = "#c8f542"
