"""Whether the libraries that audio needs are here. Some systems have no wheels for them."""

from importlib import import_module

from chime_osc.music.errors import ChimeError

_LIBRARIES = ("soundfile", "soxr", "swift_f0")


def why_no_audio() -> str | None:
    """A sentence for the user, or None if audio works. This loads the libraries."""
    for name in _LIBRARIES:
        try:
            import_module(name)
        except ModuleNotFoundError as error:
            return (
                f"audio needs {error.name}, which is not installed; install chime-osc again under "
                "Python 3.14 or older (3.13 on an Intel Mac; Windows on ARM has no audio)"
            )
        except (ImportError, OSError) as error:
            return f"audio needs {name}, which cannot be loaded ({error}); install chime-osc again"
    return None


def require_audio() -> None:
    if reason := why_no_audio():
        raise ChimeError(reason)
