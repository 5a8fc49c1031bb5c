"""Synthesises the sound effects: soft mallets and bubbles, all in C major pentatonic."""

import io
import math
import random
import struct
import wave
from itertools import zip_longest

from files import ASSETS, save

RATE = 22_050
ATTACK = 0.002
C4, E4, G4 = 261.63, 329.63, 392.0
C5, D5, E5, G5, A5, C6 = 523.25, 587.33, 659.26, 783.99, 880.0, 1046.5

Sound = list[float]


def envelope(time: float, length: float) -> float:
    """A quick rise and a natural decay, both exactly zero at their ends so that nothing clicks."""
    rise = math.sin(min(time / ATTACK, 1) * math.pi / 2) ** 2
    progress = time / length
    return rise * math.exp(-4 * progress) * (1 - progress**2) ** 2


def tone(pitch: float, length: float, *, start: float = 1, gain: float = 1) -> Sound:
    """A decaying sine wave that slides to `pitch` from `start` times that pitch."""
    samples, phase = [], 0.0
    for index in range(round(length * RATE)):
        time = index / RATE
        samples.append(gain * envelope(time, length) * math.sin(phase))
        phase += math.tau * pitch * (1 + (start - 1) * math.exp(-8 * time / length)) / RATE
    return samples


def mix(*sounds: Sound) -> Sound:
    return [sum(samples) for samples in zip_longest(*sounds, fillvalue=0.0)]


def after(delay: float, sound: Sound) -> Sound:
    return [0.0] * round(delay * RATE) + sound


def mallet(pitch: float, length: float, gain: float = 1) -> Sound:
    """A wooden bar: its overtones die away sooner than its note."""
    return mix(
        tone(pitch, length, gain=gain),
        tone(2 * pitch, length / 2, gain=0.16 * gain),
        tone(4 * pitch, length / 5, gain=0.1 * gain),
    )


def rumble(length: float, gain: float) -> Sound:
    """Noise through two low-pass stages that close as it fades."""
    noise = random.Random(1)
    samples, first, second = [], 0.0, 0.0
    for index in range(round(length * RATE)):
        time = index / RATE
        opening = 0.04 + 0.25 * math.exp(-6 * time / length)
        first += opening * (2 * noise.random() - 1 - first)
        second += opening * (first - second)
        samples.append(gain * envelope(time, length) * second)
    return samples


def arpeggio(pitches: list[float], step: float, length: float) -> Sound:
    return mix(*(after(i * step, mallet(pitch, length)) for i, pitch in enumerate(pitches)))


def effects() -> dict[str, tuple[float, Sound]]:
    """Each effect with its peak level in dBFS. The more often one is heard, the quieter it is."""
    bubbles = [
        after(0.034 * i, tone(pitch, 0.11, start=0.8, gain=0.86**i))
        for i, pitch in enumerate([C5, D5, E5, G5, A5])
    ]
    spray = [
        after(0.03 * i, tone(pitch, 0.2, start=0.8, gain=0.92**i))
        for i, pitch in enumerate([C4, E4, G4, C5, D5, E5, G5, A5, C6])
    ]
    last_chord = mix(mallet(C6, 0.55), mallet(G5, 0.55, 0.4), mallet(E5, 0.55, 0.4))
    # The notes carry the loss on small speakers, which cannot play the thump.
    sigh = mix(after(0.1, mallet(E4, 0.25, 0.3)), after(0.24, mallet(C4, 0.34, 0.35)))
    return {
        "reveal": (-18, mix(tone(C5, 0.055, start=0.72), tone(C6, 0.02, gain=0.15))),
        "cascade": (-15, mix(*bubbles)),
        "flag": (
            -15,
            mix(tone(C4, 0.04, start=1.5, gain=0.7), after(0.012, mallet(G5, 0.1))),
        ),
        "unflag": (-18, tone(G4, 0.09, start=1.7)),
        "chord": (
            -17,
            mix(tone(C5, 0.06, start=0.8), after(0.022, tone(E5, 0.07, start=0.8))),
        ),
        "lose": (-10, mix(tone(65.41, 0.45, start=3), rumble(0.45, 2.6), sigh)),
        "win": (
            -11,
            mix(arpeggio([G4, C5, E5, G5], 0.075, 0.3), after(0.3, last_chord)),
        ),
        "flood": (-12, mix(tone(C4 / 2, 0.45, start=0.7, gain=0.9), rumble(0.3, 0.8), *spray)),
        "fanfare": (
            -10,
            mix(
                arpeggio([C4, G4, C5, E5, G5, E5, G5], 0.06, 0.3),
                after(0.44, mix(last_chord, mallet(C5, 0.7, 0.6), mallet(C4, 0.7, 0.6))),
            ),
        ),
        "chime": (-16, mix(mallet(G5, 0.3), tone(2 * G5, 0.2, gain=0.25))),
        "click": (-21, mallet(A5, 0.03)),
        "hint": (-17, arpeggio([E5, A5], 0.08, 0.22)),
    }


def encode(sound: Sound, peak_db: float) -> bytes:
    """A 16-bit mono WAV file."""
    scale = 32767 * 10 ** (peak_db / 20) / max(map(abs, sound))
    data = io.BytesIO()
    with wave.open(data, "wb") as file:
        file.setparams((1, 2, RATE, len(sound), "NONE", ""))
        file.writeframes(struct.pack(f"<{len(sound)}h", *(round(s * scale) for s in sound)))
    return data.getvalue()


if __name__ == "__main__":
    for name, (level, effect) in effects().items():
        save(ASSETS / "sounds" / f"{name}.wav", encode(effect, level))
