"""The sprite field in pygame. sprite_field.cpp gives the arguments and the orders."""
import os
import sys

folder, left = sys.argv[1:]
os.environ.update(PYGAME_HIDE_SUPPORT_PROMPT="1", SDL_FRAMEBUFFER_ACCELERATION="0", SDL_VIDEO_WINDOW_POS=f"{left},0")
import pygame

pygame.display.init()
sky = pygame.image.load(f"{folder}/sky.png")
screen = pygame.display.set_mode(sky.get_size())
sky = sky.convert()
sprite = pygame.image.load(f"{folder}/sprite.png").convert_alpha()

frames = []
with open(f"{folder}/frames.txt") as lines:
    for line in lines:
        scroll, *corners = map(int, line.split())
        blits = [(sky, (0, scroll - sky.get_height())), (sky, (0, scroll))]
        frames.append(blits + [(sprite, corner) for corner in zip(corners[::2], corners[1::2])])

for order in sys.stdin:
    if order == "save\n":
        screen.blits(frames[0], False)
        pygame.image.save(screen, f"{folder}/picture.png")
    else:
        for frame in frames:
            screen.blits(frame, False)
            pygame.display.flip()
    print("done", flush=True)
