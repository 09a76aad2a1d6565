import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from scipy import signal

from vipscene_core.perception.room.peaks import local_maxima, prominence, spaced_peaks


@given(st.lists(st.integers(0, 5), min_size=1, max_size=40))
def test_maxima_and_their_prominences_are_scipys(counts):
    values = np.array(counts, float)
    peaks, found = signal.find_peaks(values, prominence=0)
    assert local_maxima(values) == peaks.tolist()
    assert [prominence(values, peak) for peak in peaks] == found["prominences"].tolist()


@given(st.permutations(range(40)), st.floats(1, 12))
def test_spaced_peaks_are_scipys_from_the_highest_down(counts, distance):
    values = np.array(counts, float)
    peaks = signal.find_peaks(values, distance=distance)[0]
    assert spaced_peaks(values, distance) == peaks[np.argsort(-values[peaks])].tolist()
