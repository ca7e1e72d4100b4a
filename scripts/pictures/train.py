"""Trains the network that reads ranks, and writes its weights. docs/develop/pictures.md names the fonts.

pip install torch && python -m scripts.pictures.train FOLDER_OF_FONTS
"""

import argparse
import random
from pathlib import Path

import numpy as np
import torch
from torch import nn

from khufu.pictures.network import STRIDES, WEIGHTS, WINDOW_HEIGHT, WINDOW_WIDTH, levelled
from scripts.pictures.corners import NOTHING, Fonts, examples

CHANNELS = (1, 16, 16, 48, 48, 64)
HIDDEN = 160
BATCH = 256


def untrained():
    layers = []
    for inputs, outputs, stride in zip(CHANNELS, CHANNELS[1:], STRIDES, strict=False):
        layers += [nn.Conv2d(inputs, outputs, 3, stride, 1, bias=False), nn.BatchNorm2d(outputs), nn.ReLU()]
    flat = CHANNELS[-1] * WINDOW_WIDTH * WINDOW_HEIGHT // int(np.prod(STRIDES)) ** 2
    layers += [nn.Flatten(), nn.Linear(flat, HIDDEN), nn.ReLU(), nn.Linear(HIDDEN, NOTHING + 4)]
    return nn.Sequential(*layers).to(memory_format=torch.channels_last)


def train(model, shown, classes, shifts, epochs):
    steps = len(shown) // BATCH
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 5e-3, total_steps=epochs * steps, pct_start=0.15
    )
    for epoch in range(epochs):
        right = 0
        for batch in np.random.default_rng(epoch).permutation(steps * BATCH).reshape(steps, BATCH):
            wanted = torch.from_numpy(classes[batch])
            with torch.autocast("cpu", torch.bfloat16):
                answers = model(torch.from_numpy(levelled(shown[batch]))[:, None]).float()
            misplaced = (answers[:, -3:] - torch.from_numpy(shifts[batch])).abs().sum(dim=1)
            loss = nn.functional.cross_entropy(answers[:, :-3], wanted, label_smoothing=0.005)
            optimiser.zero_grad()
            (loss + 1.5 * (misplaced * (wanted != NOTHING)).mean()).backward()
            optimiser.step()
            schedule.step()
            right += (answers[:, :-3].argmax(dim=1) == wanted).sum().item()
        print(f"Epoch {epoch + 1}: {right / steps / BATCH:.2%} right", flush=True)


def arrays_of(model):
    """Each layer's weights and bias, as `network` multiplies them: channels last, and no batch norm."""
    *convolutions, _, hidden, _, last = model.eval()
    for convolution, norm in zip(convolutions[::3], convolutions[1::3], strict=True):
        fused = nn.utils.fuse_conv_bn_eval(convolution, norm)
        yield from (fused.weight.permute(2, 3, 1, 0).flatten(0, 2), fused.bias)
    yield from (hidden.weight.reshape(HIDDEN, CHANNELS[-1], -1).permute(2, 1, 0).flatten(0, 1), hidden.bias)
    yield from (last.weight.T, last.bias)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts", type=Path)
    parser.add_argument("--sheets", type=int, default=4000)
    parser.add_argument("--epochs", type=int, default=5)
    asked = parser.parse_args()
    random.seed(1)
    torch.manual_seed(1)
    torch.set_num_threads(1)

    fonts, generator = Fonts(asked.fonts), np.random.default_rng(1)
    sheets = [examples(fonts, generator) for _ in range(asked.sheets)]
    shown, classes, shifts = map(np.concatenate, zip(*sheets, strict=True))
    print(f"{len(shown):,} examples in {len(fonts.families)} families of fonts", flush=True)
    model = untrained()
    train(model, shown, classes, shifts, asked.epochs)
    np.savez_compressed(WEIGHTS, *(each.detach().numpy().astype(np.float16) for each in arrays_of(model)))


if __name__ == "__main__":
    main()
