"""Contact sheets, rasterised by librsvg as in the game."""

import io
import subprocess

from PIL import Image, ImageDraw

from .paint import SKY
from .walls import FIELD_HEIGHT

SHEET_WIDTH = 1600


def rasterise(path, zoom=1):
    png = subprocess.run(["rsvg-convert", f"--zoom={zoom}", path], check=True, stdout=subprocess.PIPE).stdout
    return Image.open(io.BytesIO(png)).convert("RGBA")


def _sprite_card(path, zoom):
    """The sprite enlarged; beside it, at game size in colour and in grey."""
    small = rasterise(path)
    large = rasterise(path, max(1, min(zoom, 520 // max(small.size))))
    views = [large] if large.size == small.size else [large, small, small.convert("LA").convert("RGBA")]
    width = large.width + (small.width + 4 if len(views) > 1 else 0)
    card = Image.new("RGB", (max(width, 90), large.height + 14), SKY)
    for view, position in zip(views, [(0, 14), (large.width + 4, 14), (large.width + 4, 14 + small.height)]):
        card.paste(view, position, view)
    ImageDraw.Draw(card).text((0, 0), path.stem, "#8890b0")
    return card


def _wall_card(path):
    """The image at a quarter size, in columns of four screens; the stage starts at the bottom left."""
    image = Image.open(path).convert("RGB")
    tall = 4 * FIELD_HEIGHT
    bottoms = range(image.height, 0, -tall)
    card = Image.new("RGB", (len(bottoms) * 156, tall // 4), SKY)
    for i, bottom in enumerate(bottoms):
        card.paste(image.crop((0, bottom - tall, image.width, bottom)).reduce(4), (i * 156, 0))
    return card


def contact_sheet(paths, zoom):
    cards = [_sprite_card(path, zoom) if path.suffix == ".svg" else _wall_card(path) for path in paths]
    positions, x, y, bottom = [], 8, 8, 0
    for card in cards:
        if x > 8 and x + card.width > SHEET_WIDTH:
            x, y = 8, bottom + 8
        positions.append((x, y))
        x, bottom = x + card.width + 12, max(bottom, y + card.height)
    sheet = Image.new("RGB", (SHEET_WIDTH, bottom + 8), SKY)
    for card, position in zip(cards, positions):
        sheet.paste(card, position)
    return sheet
