"""The limits that try_limits.py tries, each with the files that reach it and the commands that read them."""

import json
import os
import struct
import wave
import zipfile
import zlib

MIB = 1 << 20
DEFINITIONS = ["*.toml", "[bmp]*/*.toml", "patterns/*.xml", "ships/*.toml", "stages/*.toml"]
CHECK = "check mod"
RUN = "sim --mod mod --stage a --invulnerable --ticks 120"
PICTURE = RUN + " --screenshot a.png"
TRACE = "pattern mod/patterns/a.{} --trace --ticks 3"
RECORD = "sim --mod mod --invulnerable --record a.replay --ticks "
VERIFY = "verify a.replay"
WAVE = "[[wave]]\nmonster = 'faller'\n"
LOOK = "sprite = 'faller'\n"
FIRE = "<fire><bullet/></fire>"

CASES = []


class Mod:
    """A folder `mod` with an empty stage `a`, in the folder where the commands run."""

    def __init__(self, folder, data):
        self.folder, self.data, self.assets = folder / "mod", data, data / "assets"
        self.write("stages/a.toml", "")

    def write(self, name, content, size=None):
        """With a size, zeros are added up to it."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        if size:
            os.truncate(path, size)
        return path

    def monster(self, text):
        self.write("monsters/a.toml", LOOK + text)
        self.write("stages/a.toml", "wave = { monster = 'a', y = 200 }")

    def sprite(self, content, size=None):
        self.write("sprites/a.png", content, size)
        self.write("monsters/a.toml", "")
        self.write("stages/a.toml", "wave = { monster = 'a', y = 200 }")

    def audio(self, name, seconds, size=None):
        path = self.write(name, "")
        with wave.open(str(path), "wb") as file:
            file.setparams((1, 1, 8000, 0, "NONE", ""))
            file.writeframes(b"\x80" * 8000 * seconds)
        if size:
            os.truncate(path, size)

    def bulletml(self, top, rest=""):
        self.write("patterns/a.xml", f"<bulletml><action label='top'>{top}</action>{rest}</bulletml>")

    def walled_stages(self, images):
        """A campaign with a stage for each image, which is its bytes and the size to fill it up to."""
        for number, (content, size) in enumerate(images):
            self.write(f"stages/w{number}.toml", "seconds = 0\nscroll_speed = 600\nsoft_rock = true")
            self.write(f"stages/w{number}.png", content, size)
        self.write("campaign.toml", f"stages = {[f'w{number}' for number in range(len(images))]}")

    def games_own(self, *patterns):
        return {path for pattern in patterns for path in self.assets.glob(pattern)}


def paletted_png(width, bits, palette, rows):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", struct.pack(">IIBBBBB", width, len(rows), bits, 3, 0, 0, 0))
        + chunk(b"PLTE", palette)
        + chunk(b"IDAT", zlib.compress(b"".join(b"\0" + row for row in rows)))
        + chunk(b"IEND", b"")
    )


def png(width, height):
    """White, with red down its left edge if it is wide enough to leave room."""
    row = (b"\x80" if width > 100 else b"\0") + bytes((width - 1) // 8)
    return paletted_png(width, 1, b"\xff\xff\xff\xff\0\0", [row] * height)


def shares(total, most):
    """`total` in parts of at most `most`."""
    return [min(most, total - start) for start in range(0, total, most)]


def repeat(times, body):
    return f"<repeat><times>{times}</times><action>{body}</action></repeat>"


def case(name, limit, build, commands=(CHECK, RUN), step=1):
    """`build(mod, n)` writes the files for n at the limit, or a step past it."""
    CASES.append((name, limit, step, build, commands))


def limit_of(name, limit, commands=(CHECK, RUN), step=1):
    return lambda build: case(name, limit, build, commands, step)


# Files.


def nested_svg(depth):
    return f"<svg width='9' height='9'>{'<g>' * (depth - 1)}<rect width='9' height='9'/>{'</g>' * (depth - 1)}</svg>"


def sheet(mod, frames, size=0):
    mod.sprite(png(2 * frames, 9))
    cells = [{"frame": {"x": 2 * number, "y": 0, "w": 2, "h": 9}, "duration": 50} for number in range(frames)]
    mod.write("sprites/a.json", json.dumps({"frames": cells}).ljust(size))


def carried_walls(mod, side):
    mod.monster("walls = 'a'")
    mod.write("monsters/a.png", png(side, side))


case("bytes of a definition", MIB, lambda mod, n: mod.write("stages/a.toml", (WAVE * 20_000).ljust(n)))
case("bytes of a sprite", 64 * MIB, lambda mod, n: mod.sprite(png(9, 9), n), [CHECK, PICTURE])
case("bytes of a wall image", 64 * MIB, lambda mod, n: mod.write("stages/a.png", png(600, 9), n))
case("bytes of a sound", 64 * MIB, lambda mod, n: mod.audio("sounds/a.wav", 1, n))
case("bytes of a track", 256 * MIB, lambda mod, n: mod.audio("music/a.wav", 1, n))
case("bytes of a font", 64 * MIB, lambda mod, n: mod.write("fonts/a.ttf", (mod.data / "font.ttf").read_bytes(), n), [PICTURE])
case("seconds of a sound", 60, lambda mod, n: mod.audio("sounds/a.wav", n))
case("seconds of a track", 1800, lambda mod, n: mod.audio("music/a.wav", n))
case("side of a sprite", 8192, lambda mod, n: mod.sprite(png(n, 9)), [CHECK, PICTURE])
case("pixels of a sprite", 4096, lambda mod, n: mod.sprite(png(4096, n)), [CHECK, PICTURE])
case("nesting of an SVG", 200, lambda mod, n: mod.write("sprites/faller.svg", nested_svg(n)))
case("frames of a sheet", 1024, lambda mod, n: sheet(mod, n), [CHECK, PICTURE])
case("bytes of a sheet's JSON", MIB, lambda mod, n: sheet(mod, 2, n), [CHECK, PICTURE])
case("side of a monster's wall image", 2048, lambda mod, n: carried_walls(mod, n), [CHECK, PICTURE])
case("width of a wall image", 65_536, lambda mod, n: mod.write("stages/a.png", png(n, 200)))
case("height of a wall image", 65_536, lambda mod, n: mod.write("stages/a.png", png(600, n)))
case("pixels of a wall image", 8192, lambda mod, n: mod.write("stages/a.png", png(8192, n)))


@limit_of("height of a wall image at the field's width", 32_768, [CHECK, PICTURE])
def _(mod, n):
    mod.write("stages/a.png", png(150, n))
    mod.write("stages/a.toml", "seconds = 0\nscroll_speed = 60")


@limit_of("height of all wall images", 2_000_000, [CHECK, RECORD + "9", VERIFY])
def _(mod, n):
    own = sum(struct.unpack(">I", path.read_bytes()[20:24])[0] for path in mod.games_own("stages/*.png", "monsters/*.png"))
    mod.walled_stages([(png(600, height), None) for height in shares(n - own, 65_536)])


@limit_of("bytes of all wall images", 256 * MIB, [CHECK, "sim --mod mod --ticks 9"])
def _(mod, n):
    own = sum(path.stat().st_size for path in mod.games_own("stages/*.png", "monsters/*.png"))
    mod.walled_stages([(png(600, 9), size) for size in shares(n - own, 64 * MIB)])


def fill_with_definitions(mod, total, name, text):
    own = sum(path.stat().st_size for path in mod.games_own(*DEFINITIONS))
    for number, size in enumerate(shares(total - own, len(text))):
        mod.write(name.format(number), text if size == len(text) else " " * size)


@limit_of("bytes of all definitions, as monsters", 64 * MIB)
def _(mod, n):
    gun = "[[phase.gun]]\nbullet = 'orb'\nevery = 2\noffset = [10, 20]\n"
    fill_with_definitions(mod, n, "monsters/m{}.toml", LOOK + ("[[phase]]\n" + gun * 8) * 32)


@limit_of("bytes of all definitions, as patterns", 64 * MIB)
def _(mod, n):
    layer = "[[layer]]\nform = 'ring'\ncount = 40\nspeed = '2.4 + 0.7 * cos($angle * 5)'\nspin = 17\n"
    # The padding keeps them within the limit on compiled patterns.
    fill_with_definitions(mod, n, "patterns/p{}.toml", (layer * 256).ljust(MIB // 4))


@limit_of("operations of all patterns", 4_000_000)
def _(mod, n):
    """A file compiles to an operation for each wait, and two more."""

    def waits(count):
        return f"<bulletml><action label='top'>{'<wait>1</wait>' * (count - 2)}</action></bulletml>"

    own = mod.games_own("patterns/*")
    for path in own:
        mod.write(f"patterns/{path.stem}.xml", waits(3))
    for number, count in enumerate(shares(n - 3 * len(own), 70_000)):
        mod.write(f"patterns/p{number}.xml", waits(count))


@limit_of("files in a folder", 20_000, [CHECK, PICTURE])
def _(mod, n):
    sprite = (mod.assets / "sprites/faller.svg").read_bytes()
    for number in range(n):
        mod.write(f"sprites/s{number}.svg", sprite)


case("nesting of subfolders", 8, lambda mod, n: mod.write("sprites/" + "a/" * n + "a.png", png(9, 9)))
ZIPPED = ["check mod/a.zip"]


def zipped(mod):
    return zipfile.ZipFile(mod.folder / "a.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1)


@limit_of("bytes in a zip", 1024 * MIB, ZIPPED)
def _(mod, n):
    with zipped(mod) as archive:
        for number, size in enumerate(shares(n, 64 * MIB)):
            archive.writestr(f"sprites/s{number}.png", png(9, 9).ljust(size, b"\0"))


@limit_of("files in a zip", 200_000, ZIPPED)
def _(mod, n):
    with zipped(mod) as archive:
        archive.writestr("stages/a.toml", "")
        for number in range(n - 1):
            archive.writestr(f"notes/{number}.txt", "")


@limit_of("bytes of a name in a zip", 1024, ZIPPED)
def _(mod, n):
    with zipped(mod) as archive:
        archive.writestr("stages/" + "a" * (n - 12) + ".toml", "")


@limit_of("definitions of a kind", 10_000, [CHECK, RECORD + "9", VERIFY])
def _(mod, n):
    mod.write("campaign.toml", "")
    for number in range(n - 1 - len(mod.games_own("stages/*.toml"))):
        mod.write(f"stages/s{number}.toml", WAVE)


# Definitions.

case("bytes of a text", 2000, lambda mod, n: mod.write("stages/a.toml", f"name = '{'x' * n}'"), [CHECK, PICTURE])
case("waves", 20_000, lambda mod, n: mod.write("stages/a.toml", WAVE * n))
case("monsters in waves", 100_000, lambda mod, n: mod.write("stages/a.toml", crowd(n)))
case("monsters that come again", 1000, lambda mod, n: mod.write("stages/a.toml", f"{WAVE}count = {n}\nevery = 1"))
case("phases", 32, lambda mod, n: mod.monster("[[phase]]\n" * n))
case("guns", 64, lambda mod, n: mod.monster("[[gun]]\nbullet = 'orb'\n" * n))
case("parts", 512, lambda mod, n: mod.monster("[[part]]\nmonster = 'gunner'\n" * n))
case("items of a list", 256, lambda mod, n: mod.monster("[[move]]\n" * n))
case("weapons", 32, lambda mod, n: mod.write("ships/kestrel.toml", "[[weapon]]\nshot = 'orb'\n" * n))


def crowd(monsters):
    return "".join(f"{WAVE}count = {count}\n" for count in shares(monsters, 10_000))


def without_the_games_stages(mod):
    """The game's own waves and paths would count toward a total."""
    for path in mod.games_own("stages/*.toml"):
        mod.write(f"stages/{path.name}", "")


@limit_of("monsters in an endless group", 256)
def _(mod, n):
    mod.write("stages/a.toml", f"endless.group.wave = {{ monster = 'faller', count = {n}, gap = 0 }}")


@limit_of("monsters in all stages", 2_000_000)
def _(mod, n):
    without_the_games_stages(mod)
    for number, monsters in enumerate(shares(n, 100_000)):
        mod.write(f"stages/s{number}.toml", crowd(monsters))


@limit_of("paths", 60_000)
def _(mod, n):
    without_the_games_stages(mod)
    for path in mod.games_own("monsters/*.toml"):
        mod.write(f"monsters/{path.name}", LOOK)
    for number, paths in enumerate(shares(n - len(mod.games_own("paths/*")), 10_000)):
        mod.write(f"stages/s{number}.toml", f"{WAVE}velocity = [0, 1]\n" * paths)


@limit_of("nesting of parts", 4)
def _(mod, n):
    mod.monster("part.monster = 'p1'")
    for depth in range(1, n + 1):
        mod.write(f"monsters/p{depth}.toml", LOOK + (f"part.monster = 'p{depth + 1}'" if depth < n else ""))


# Patterns.


def toml_case(name, limit, text):
    case(name, limit, lambda mod, n: mod.write("patterns/a.toml", text(n)), [TRACE.format("toml"), CHECK])


def bulletml_case(name, limit, top, rest=lambda n: "", step=1):
    case(name, limit, lambda mod, n: mod.bulletml(top(n), rest(n)), [TRACE.format("xml"), CHECK], step)


def chain_of_calls(depth):
    """None is a last call, so each stays open."""
    calls = "".join(f"<action label='a{i}'><actionRef label='a{i + 1}'/><wait/></action>" for i in range(1, depth))
    return f"{calls}<action label='a{depth}'/>"


def more_tops(counts, body):
    return "".join(f"<action label='top{i}'>{body(count)}</action>" for i, count in enumerate(counts))


def steps(count):
    """A loop takes a step to start and one for each round, and the action one to end."""
    return repeat(count - 2, "")


CALL = "<actionRef label='a1'/><wait/>"
toml_case("nesting of TOML", 32, lambda n: "step = {" * n + "}" * n)
toml_case("nesting of an expression", 32, lambda n: f"speed = '{'(' * n}1{')' * n}'")
toml_case("bytes of an expression", 2000, lambda n: f"speed = '{('1' + '+$rank' * 333).ljust(n)}'")
toml_case("layers", 256, lambda n: "[[layer]]\n" * n)
toml_case("tables of a pattern", 2000, lambda n: "[[step]]\n" * (n - 1))
toml_case("kinds of bullet in a list", 16, lambda n: f"bullet = {['orb'] * n}")
bulletml_case("bytes of BulletML", MIB, lambda n: "<wait/>".ljust(n - len("<bulletml><action label='top'></action></bulletml>")))
bulletml_case("nesting of BulletML", 100, lambda n: "<action>" * (n - 2) + "</action>" * (n - 2))
bulletml_case("top actions", 256, lambda n: FIRE, lambda n: more_tops(range(n - 1), lambda _: FIRE))
bulletml_case("parameters", 64, lambda n: f"<actionRef label='a1'>{'<param/>' * n}</actionRef>", lambda n: chain_of_calls(1))
bulletml_case("open calls in a gun", 8192, lambda n: CALL, chain_of_calls)
bulletml_case("open calls in a bullet", 1024, lambda n: f"<fire><bullet><action>{CALL}</action></bullet></fire>", chain_of_calls)
bulletml_case("steps of an action", 1_000_000, steps)
bulletml_case("bullets of an action", 20_000, lambda n: repeat(n, FIRE))
bulletml_case("steps of a tick", 4_000_000, lambda n: "", lambda n: more_tops(shares(n - 1, 900_000), steps))
bulletml_case("bullets of a tick", 50_000, lambda n: "", lambda n: more_tops(shares(n, 20_000), lambda m: repeat(m, FIRE)))

# Logic.


def stage_case(name, limit, text):
    case(name, limit, lambda mod, n: mod.write("stages/a.toml", text(n)), [CHECK, PICTURE])


def variables(count):
    return "[variables]\n" + "".join(f"v{number} = 1\n" for number in range(count))


TRIGGER = "[[trigger]]\nevery = 0.5\nscore = 1\n"
case("variables of the run", 64, lambda mod, n: mod.write("rules.toml", variables(n)))
case("variables of a monster", 64, lambda mod, n: mod.monster(variables(n)))
case("triggers of a monster", 128, lambda mod, n: mod.monster(TRIGGER * n))
stage_case("variables of a stage", 64, variables)
stage_case("letters of a variable", 40, lambda n: f"variables.{'v' * n} = 1")
stage_case("triggers of a stage", 1024, lambda n: TRIGGER * n)
stage_case("bytes of a line of dialogue", 300, lambda n: f"trigger = {{ at = 0.1, say.text = '{'x' * n}' }}")

# Translations and manifests.


def po_case(name, limit, text):
    case(name, limit, lambda mod, n: mod.write("languages/de.po", text(n)), [CHECK, PICTURE + " --language de"])


def plural_header(forms, rule):
    return f'msgid ""\nmsgstr "Plural-Forms: nplurals={forms}; plural={rule};\\n"\n'


po_case("bytes of a translation", 4 * MIB, lambda n: "".join(f'msgid "{i}"\nmsgstr "x"\n' for i in range(150_000)).ljust(n))
po_case("bytes of a translated text", 8000, lambda n: f'msgid "READY"\nmsgstr "{"x" * n}"\n')
po_case("plural forms", 6, lambda n: plural_header(n, f"n%{n}"))
po_case("characters of a plural rule", 400, lambda n: plural_header(2, "n" + "!=1".rjust(n - 1)))


@limit_of("bytes of a manifest's picture", 8 * MIB, [CHECK, "pack mod a.zip"])
def _(mod, n):
    mod.write("mod.toml", "title = 'A'\npicture = 'a.png'")
    mod.write("a.png", png(9, 9), n)


# Input files and replays. A replay's size cannot be set to the byte, so it is taken to within 1 MiB.

INPUT = ["sim --stage classic --input mod/input.txt"]
case("bytes of an input file", 64 * MIB, lambda mod, n: mod.write("input.txt", ("1 up\n1 down\n" * (n // 12)).ljust(n)), INPUT)
case("ticks in a line of input", 10**9, lambda mod, n: mod.write("input.txt", f"{n} left"), INPUT)
REPLAY = [RECORD + "9", VERIFY]
NEARLY = MIB
NOISY_ROW = 152


def noisy_walls(mod, size, row):
    """Walls of which a replay carries this many bytes. `row()` gives 600 pixels of 2 bits each."""
    palette = b"\xff\xff\xff\xff\0\0\0\0\xff\0\xff\0"
    heights = shares(size // NOISY_ROW, 65_536)
    mod.walled_stages([(paletted_png(600, 2, palette, [row() for _ in range(rows)]), None) for rows in heights])


@limit_of("bytes of a replay", 64 * MIB - NEARLY, REPLAY, step=2 * NEARLY)
def _(mod, n):
    noisy_walls(mod, n, lambda: os.urandom(150))


@limit_of("bytes of a replay, unpacked", 256 * MIB - NEARLY, REPLAY, step=2 * NEARLY)
def _(mod, n):
    noisy_walls(mod, n, lambda: bytes(range(1, 151)))


@limit_of("ticks of a replay", 100 * 3600 * 60, [RECORD + "{n}", VERIFY])
def _(mod, n):
    mod.write("campaign.toml", "stages = 'a'")
    mod.write("stages/a.toml", "seconds = 0")
