"""Surface colours, with the light's colour and the exposure taken out."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.spatial.distance import cdist

from sim_export.pose import Array, vec3
from vipscene_core.layout import Colour
from vipscene_core.model.images import RgbImage

_CLIPPED = 250  # a brighter channel has lost its value
_BRIGHT = 85  # the percentile of brightness from which a surface is taken to be white
_WARM = np.array([0.62, 0.12, -0.74])  # how a lower colour temperature changes the logarithms of red, green and blue
_WARMTH = (-0.15, 0.55)  # along that: from a blue sky's light to a filament's, as cameras leave them
_TRUST = 0.75  # of the estimate. A room's brightest surfaces may really be cream.
_SAMPLES, _ALIKE = 400, 0.2  # pixels, and the distance between two of one colour, in chromaticity and brightness
_DARK, _PER_BRIGHTNESS = 0.15, 0.5  # a darker pixel's chromaticity is mostly noise, and brightness is half shade
_SHADED = 0.35  # the share of a colour's pixels, from the darkest up, that do not count towards it
_WHITE, _MOST_GAIN = 0.86, 1.6  # the brightness that those get, and the factor by which a dim room is lifted at most


def white_balance(images: Sequence[RgbImage]) -> Array:
    """(3,): gains for red, green and blue, by the white-patch assumption along the line of colour temperatures."""
    pixels = np.vstack([image[::8, ::8].reshape(-1, 3) for image in images]).astype(float)
    pixels = pixels[pixels.max(axis=1) < _CLIPPED]
    if not len(pixels):
        return np.ones(3)
    brightness = pixels.sum(axis=1)
    white = np.median(pixels[brightness >= np.percentile(brightness, _BRIGHT)], axis=0).clip(1) / 255
    warmth = np.clip(np.log(white) @ _WARM / (_WARM @ _WARM), *_WARMTH)
    gains = np.exp(-_TRUST * warmth * _WARM)
    return np.asarray(gains * np.clip(_WHITE / (white * gains).max(), 1, _MOST_GAIN))


def balanced(image: NDArray[np.uint8], gains: Array) -> NDArray[np.uint8]:
    """An RGB or RGBA image, or a list of such pixels."""
    result = image.copy()
    result[..., :3] = np.minimum(image[..., :3] * gains, 255)
    return result


def main_colour(pixels: NDArray[np.uint8], shadow: float = 0.0) -> Colour:
    """The commonest among (n, 3) pixels, where it is better lit: a simulator adds shade of its own.

    The median of each channel would make blue doors under a white top lilac. The darkest share `shadow` is left out.
    """
    colours = pixels[:: len(pixels) // _SAMPLES + 1] / 255
    brightness = colours.sum(axis=1)
    lit = colours[brightness >= np.quantile(brightness, shadow)]
    grey = lit.mean(axis=1, keepdims=True)
    features = np.hstack([(lit - grey) / (grey + _DARK), _PER_BRIGHTNESS * grey])
    alike = cdist(features, features) < _ALIKE
    own = lit[alike[alike.sum(axis=1).argmax()]]
    is_lit = own.sum(axis=1) >= np.quantile(own.sum(axis=1), _SHADED)
    return vec3(np.median(own[is_lit], axis=0).round(3))
