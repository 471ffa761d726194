"""Names of pitches and pitch classes."""

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
NAMES = ("C", "Db", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B")


def pitch_class(name: str) -> int:
    """The pitch class of a name such as `Bb` or `F#`, with C as 0."""
    return (LETTERS[name[0].upper()] + name[1:].count("#") - name[1:].count("b")) % 12


def pitch_name(pitch: int) -> str:
    """A MIDI pitch as musicians say it, with 60 as C4."""
    return f"{NAMES[pitch % 12]}{pitch // 12 - 1}"


def fold(pitch: int, low: int, high: int) -> int:
    """The pitch moved by octaves into `low`…`high`, or the nearer end if no octave fits."""
    if pitch < low:
        moved = low + (pitch - low) % 12
        return moved if moved <= high else low
    if pitch > high:
        moved = high - (high - pitch) % 12
        return moved if moved >= low else high
    return pitch


def raised(pitch_classes: int, semitones: int) -> int:
    """A set of them, as twelve bits with C the lowest, moved up or down."""
    up = semitones % 12
    return (pitch_classes << up | pitch_classes >> 12 - up) & 0xFFF
