#!/usr/bin/env python3
"""Draws the game's pictures into this folder. Needs Pillow and NumPy.

The landscape and the ornaments are white, so that a theme can colour them.
"""

import math
import random
from pathlib import Path

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

WHITE, CLEAR = "#ffffff", "#ffffff00"
GOLD, PALE, BRONZE, STEEL, SLATE = "#f0b24a", "#ffe6a8", "#b06f28", "#e3ebf2", "#93a3ba"
WOOD, BARK, PAPER, RED, BLUE, INK = "#a56a3f", "#6f4129", "#f3e2bd", "#e2504c", "#4aa3df", "#231a2b"


class Sheet:
    """Takes places in the blueprints' pixels, and draws larger to smooth the edges."""

    def __init__(self, width, height, scale, top=0):
        self.size, self.zoom, self.top = (round(width * scale), round(height * scale)), 3 * scale, top
        self.image = Image.new("RGBA", (3 * self.size[0], 3 * self.size[1]), CLEAR)
        self.pen = ImageDraw.Draw(self.image)

    def places(self, numbers):
        return [(x * self.zoom, (y - self.top) * self.zoom) for x, y in zip(numbers[::2], numbers[1::2])]

    def shape(self, color, *numbers):
        self.pen.polygon(self.places(numbers), color)

    def oval(self, color, x, y, across, down=None):
        down = down or across
        self.pen.ellipse(self.places([x - across, y - down, x + across, y + down]), color)

    def box(self, color, *corners, radius=0):
        self.pen.rounded_rectangle(self.places(corners), radius * self.zoom, color)

    def line(self, color, width, *numbers):
        self.pen.line(self.places(numbers), color, round(width * self.zoom), "curve")

    def diamond(self, color, x, y, across, down=None):
        down = down or across
        self.shape(color, x - across, y, x, y - down, x + across, y, x, y + down)

    def finish(self):
        return self.image.resize(self.size, Image.BOX)


def save(name, image):
    image.save(Path(__file__).with_name(f"{name}.png"), optimize=True)


def save_white(name, alpha):
    alpha = Image.fromarray(np.asarray(alpha).astype(np.uint8))
    save(name, Image.merge("LA", [Image.new("L", alpha.size, 255), alpha]))


def save_layer(name, sheet, mist=0.0):
    """`mist` is how much it has faded at its foot."""
    alpha = np.asarray(sheet.finish().getchannel("A"))
    save_white(name, alpha * (1 - mist * np.linspace(0, 1, len(alpha))[:, None] ** 1.5))


def save_atlas(name, cells, columns):
    width, height = cells[0].size
    atlas = Image.new("RGBA", (columns * width, len(cells) // columns * height))
    for index, cell in enumerate(cells):
        atlas.paste(cell, (index % columns * width, index // columns * height))
    save(name, atlas)


def ridge(sheet, heights, roughness):
    """Fills all beneath a rough line through `heights`, and returns that line as a function."""
    line = sorted(heights.items())
    for _ in range(4):
        pairs = zip(line, line[1:])
        middles = [((a + c) / 2, (b + d) / 2 + random.uniform(-1, 1) * (c - a) * roughness) for (a, b), (c, d) in pairs]
        line = sorted(line + middles)
    sheet.shape(WHITE, *np.ravel(line), line[-1][0], 730, line[0][0], 730)
    return lambda x: np.interp(x, *zip(*line))


def pine(sheet, x, foot, height):
    tiers = max(4, int(height / 13))
    sheet.shape(WHITE, x - height / 40, foot + 9, x, foot - height, x + height / 40, foot + 9)
    for tier in range(1, tiers + 1):
        y = foot - height + 0.9 * height * tier / tiers
        left, right = (height * (0.02 + 0.19 * tier / tiers) * random.uniform(0.8, 1.2) for _ in range(2))
        sheet.shape(WHITE, x - left, y, x, max(y - 2.2 * height / tiers, foot - height), x + right, y, x, y - 2)


def landscape():
    stars = Sheet(1280, 400, 1.5)
    for _ in range(190):
        x, y = random.uniform(0, 1280), 400 * random.random() ** 1.5
        stars.oval((255, 255, 255, int(random.uniform(60, 255) * (1 - y / 400))), x, y, random.uniform(0.5, 1.3))
    save_layer("stars", stars)

    peaks = Sheet(1280, 340, 1.5, top=290)
    ridge(peaks, {0: 400, 130: 345, 300: 430, 470: 375, 640: 455, 790: 410, 930: 440, 1160: 315, 1280: 380}, 0.15)
    save_layer("peaks", peaks, mist=1)

    # The peaks are misty, and would not hide it.
    sun = Sheet(1280, 340, 1.5, top=290)
    sun.oval(WHITE, 660, 420, 62)
    save_white("sun", ImageChops.subtract(sun.finish(), peaks.finish()).getchannel("A").crop((885, 90, 1095, 300)))

    hills = Sheet(1280, 300, 1.5, top=420)
    ridge(hills, {0: 450, 200: 500, 380: 462, 600: 530, 800: 490, 1050: 500, 1280: 440}, 0.1)
    save_layer("hills", hills, mist=0.8)

    forest = Sheet(1280, 240, 1.5, top=480)
    ground = ridge(forest, {0: 560, 250: 575, 520: 615, 760: 590, 1280: 545}, 0.04)
    for x in range(0, 1280, 9):
        pine(forest, x + random.uniform(-4, 4), ground(x) + 11, random.uniform(25, 54))
    save_layer("forest", forest, mist=0.3)

    crag = Sheet(1280, 480, 1.5, top=240)
    ridge(crag, {0: 680, 330: 700, 620: 680, 760: 625, 835: 560, 826: 575, 850: 492}, 0.08)
    ground = ridge(crag, {850: 492, 930: 484, 1040: 480, 1110: 535, 1280: 590}, 0.04)
    crag.shape(WHITE, 822, 494, 900, 486, 900, 600, 848, 540, 838, 512)
    crag.shape(WHITE, 936, 495, 944, 440, 951, 312, 938, 298, 1022, 298, 1009, 312, 1016, 440, 1024, 495)
    crag.shape(WHITE, 1010, 495, 1010, 432, 1030, 424, 1066, 452, 1059, 452, 1059, 510)
    crag.box(WHITE, 938, 288, 1022, 299)
    for x in (938, 956, 974, 992, 1010):
        crag.box(WHITE, x, 279, x + 12, 290)
    crag.shape(WHITE, 972, 282, 957, 262, 1003, 262, 988, 282)
    # The keeper, with a staff.
    crag.oval(WHITE, 858, 452, 4.5, 5)
    crag.shape(WHITE, 853, 456, 863, 456, 868, 472, 880, 485, 865, 484, 864, 494, 851, 494)
    crag.line(WHITE, 1.6, 843, 495, 841, 444)
    crag.line(WHITE, 3, 855, 461, 842, 467)
    for x, height in [(1105, 95), (1150, 150), (1196, 120), (1246, 235), (1290, 190)]:
        pine(crag, x, ground(x), height)
    for x, foot, height in [(770, 628, 70), (735, 645, 96), (690, 665, 58), (14, 690, 150), (62, 690, 92)]:
        pine(crag, x, foot, height)
    save_layer("crag", crag)

    distance = np.hypot(*np.meshgrid(*[np.linspace(-1, 1, 192)] * 2))
    save_white("glow", 255 * np.clip(1 - distance, 0, 1) ** 3)


def ornaments():
    rule = Sheet(320, 14, 2)
    for side in (-1, 1):
        rule.shape(WHITE, 160 + 24 * side, 6, 160 + 160 * side, 7, 160 + 24 * side, 8)
        rule.diamond(WHITE, 160 + 16 * side, 7, 3)
    rule.diamond(WHITE, 160, 7, 7)
    rule.diamond(CLEAR, 160, 7, 4)
    save_layer("rule", rule)

    corner = Sheet(40, 40, 1)
    corner.box("#ffffff50", 6, 6, 40, 40)
    corner.box(WHITE, 6, 6, 30, 30)
    corner.box(CLEAR, 7, 7, 41, 41)
    corner.shape(WHITE, 11, 11, 21, 11, 11, 21)
    half = np.asarray(corner.finish().getchannel("A"))
    half = np.hstack([half, half[:, ::-1]])
    save_white("frame", np.vstack([half, half[::-1]]))


def flame(phase):
    sheet = Sheet(64, 96, 1.5)
    for color, width, height, lag in [("#f0562e", 24, 84, 0), ("#ffa23a", 18, 62, 1), ("#fff0b8", 10, 36, 2)]:
        for side, share in [(-1, 0.62), (1, 0.7), (0, 1)]:
            along, turn = np.linspace(0, 1, 30), phase + lag + 2 * side
            middle = 32 + side * width * 0.75 * along**0.6 + 6 * along * np.sin(5 * along - turn)
            half = width * share**2 * np.sin(np.pi * along**0.5) * (1 - 0.35 * along)
            y = 94 - height * share * along * (0.93 + 0.07 * math.sin(turn))
            sheet.shape(color, *np.ravel([*zip(middle - half, y), *zip((middle + half)[::-1], y[::-1])]))
    return sheet.finish()


def coin(angle):
    sheet, width = Sheet(32, 32, 2), max(abs(math.cos(angle)), 0.06)
    edge = math.copysign(1.5, math.cos(angle)) * math.sin(angle)
    sheet.oval(BRONZE, 16 - edge, 16, 14 * width, 14)
    sheet.box(BRONZE, 16 - abs(edge), 2, 16 + abs(edge), 30)
    for color, radius in [(PALE, 14), (BRONZE, 12), (GOLD, 11)]:
        sheet.oval(color, 16 + edge, 16, radius * width, radius)
    sheet.diamond(PALE, 16 + edge, 16, 5 * width, 7)
    return sheet.finish()


def potion(s):
    s.box(STEEL, 23, 10, 33, 26)
    s.oval(STEEL, 28, 35, 15)
    s.oval(RED, 28, 35, 12.5)
    s.box(STEEL, 18, 22, 38, 28, radius=3)
    s.box(WOOD, 24, 5, 32, 11, radius=1)
    s.box(SLATE, 21, 10, 35, 14, radius=2)
    s.oval("#ffc4b8", 22, 35, 2, 3.5)


def sword(s):
    s.shape(STEEL, 49, 7, 39, 9, 17, 33, 20, 36)
    s.shape(SLATE, 49, 7, 47, 17, 23, 39, 20, 36)
    s.line(BARK, 4.5, 19, 37, 10, 46)
    s.line(GOLD, 4, 12, 29, 27, 44)
    s.oval(GOLD, 9.5, 46.5, 3.5)


def gem(s):
    s.shape("#8a55d6", 8, 22, 17, 10, 39, 10, 48, 22, 28, 49)
    s.shape("#b98af5", 8, 22, 17, 10, 28, 10, 19, 22, 37, 22, 28, 49, 19, 22)
    s.shape("#e6d0ff", 19, 22, 28, 10, 37, 22)
    s.shape("#6238a8", 37, 22, 48, 22, 28, 49)


def logs(s):
    for x, y in [(15, 40), (31, 41), (22, 27)]:
        s.oval(BARK, x + 11, y - 9, 8)
        s.line(BARK, 16, x, y, x + 11, y - 9)
    for x, y in [(15, 40), (31, 41), (22, 27)]:
        for color, radius in [(WOOD, 8), ("#e8bd84", 6.5), (WOOD, 3.6), ("#e8bd84", 2.4)]:
            s.oval(color, x, y, radius)


def key(s):
    s.line(GOLD, 4.5, 22, 22, 47, 47)
    s.line(BRONZE, 4, 44, 45, 38, 51)
    s.line(BRONZE, 4, 37, 38, 32, 43)
    s.oval(GOLD, 18, 18, 11)
    s.diamond(CLEAR, 18, 18, 6.5)


def scroll(s):
    s.box(PAPER, 13, 10, 43, 46)
    for y in (7, 42):
        s.box("#d3b782", 9, y, 47, y + 7, radius=3.5)
    for y, end in [(20, 38), (25, 35), (30, 29)]:
        s.line(WOOD, 1.5, 18, y, end, y)
    s.oval(RED, 36, 35, 4.2)


def shield(s):
    s.shape(STEEL, 28, 6, 47, 12, 46, 30, 39, 43, 28, 51, 17, 43, 10, 30, 9, 12)
    s.shape(BLUE, 28, 10, 28, 46, 20, 40, 14, 29, 13, 15)
    s.shape("#2e6cad", 28, 10, 28, 46, 36, 40, 42, 29, 43, 15)
    s.diamond(PALE, 28, 27, 6, 9)


def mushroom(s):
    s.oval("#48c2ad", 28, 28, 21, 19)
    s.box(CLEAR, 0, 30, 56, 56)
    s.oval("#2b7f7c", 28, 30, 21, 4)
    s.box(PAPER, 22, 29, 34, 49, radius=5)
    for spot in [(19, 20, 3), (31, 15, 2.4), (38, 22, 3)]:
        s.oval("#dcfff2", *spot)


def ring(s):
    for color, y, radius in [(BRONZE, 35, 15), (GOLD, 33.5, 14.5), (CLEAR, 34, 10)]:
        s.oval(color, 28, y, radius)
    s.shape(RED, 18, 13, 23, 7, 33, 7, 38, 13, 28, 24)
    s.shape("#ffab9c", 23, 13, 28, 7, 33, 13, 28, 24)


def lantern(s):
    s.oval(SLATE, 28, 11, 6)
    s.oval(CLEAR, 28, 11, 3.8)
    s.shape(BRONZE, 24, 13, 32, 13, 43, 22, 40, 22, 38, 44, 41, 50, 15, 50, 18, 44, 16, 22, 13, 22)
    s.shape("#ffcf66", 19, 23, 37, 23, 35, 44, 21, 44)
    s.diamond("#fffbe8", 28, 35, 4, 8)


def feather(s):
    s.shape("#ff9a45", 48, 6, 32, 10, 20, 20, 21, 26, 16, 25, 15, 41)
    s.shape("#e2583a", 48, 6, 46, 20, 41, 28, 35, 29, 38, 32, 28, 39, 15, 41)
    s.line(PALE, 1.8, 42, 12, 23, 32, 9, 50)


def book(s):
    s.box("#2f6b4c", 11, 7, 45, 50, radius=3)
    s.box(PAPER, 15, 42, 45, 47)
    s.box("#4b9c6a", 16, 7, 45, 41, radius=2)
    s.diamond(GOLD, 30.5, 24, 8, 10)
    s.diamond("#2f6b4c", 30.5, 24, 4, 5)
    s.box(RED, 21, 43, 25, 52)


def satchel(s):
    s.oval(BARK, 28, 20, 14, 14)
    s.oval(CLEAR, 28, 20, 10.5, 10.5)
    s.box(BARK, 8, 20, 48, 49, radius=7)
    s.box(WOOD, 7, 18, 49, 36, radius=5)
    s.box(BARK, 24, 18, 32, 42)
    s.box(GOLD, 22, 30, 34, 40, radius=2)
    s.box(BARK, 25, 33, 31, 37)


def door(s):
    s.box(SLATE, 10, 6, 46, 70, radius=18)
    s.box(WOOD, 15, 11, 41, 70, radius=13)
    for x in (23.5, 32.5):
        s.line(BARK, 1.2, x, 12, x, 50)
    s.box(CLEAR, 0, 50, 56, 56)
    s.oval(PALE, 36, 34, 2.4)


def icon(draw):
    """Lit from above, and outlined so that it shows in both themes."""
    sheet = Sheet(56, 56, 2)
    draw(sheet)
    image = sheet.finish()
    light = Image.linear_gradient("L").resize(image.size).point(lambda shade: 255 - shade // 20 * 4)
    outlined = Image.new("RGBA", image.size, INK)
    outlined.putalpha(image.getchannel("A").filter(ImageFilter.MaxFilter(5)))
    return Image.alpha_composite(outlined, ImageChops.multiply(image, light.convert("RGBA")))


random.seed(7)
landscape()
ornaments()
save_atlas("flame", [flame(frame * math.tau / 12) for frame in range(12)], 6)
save_atlas("coin", [coin(frame * math.pi / 8) for frame in range(8)], 4)
ITEMS = [potion, sword, gem, logs, key, scroll, shield, mushroom, ring, lantern, feather, book]
save_atlas("items", [icon(item) for item in ITEMS], 4)
save_atlas("actions", [icon(action) for action in (logs, potion, satchel, door)], 4)
