import gzip
import json

import pytest

from chime_osc.files.jsonl import corpus
from chime_osc.music.errors import ChimeError
from chime_osc.music.tune import Tune

MB = 2**20


@pytest.mark.parametrize(
    ("piece", "size", "things"),
    [
        (b" ", 81 * MB, "80 MB"),
        (b"\n", MB, "lines"),
        (b"\r", MB, "lines"),
        (b"[0,1,60],", 40 * MB, "notes and other lists"),
        (b"{},", 16 * MB, "notes and other lists"),
        (b"0,", 32 * MB, "values"),
    ],
)
def test_a_corpus_past_a_limit_is_refused_unparsed(tmp_path, monkeypatch, piece, size, things):
    path = tmp_path / "big.jsonl.gz"
    packed = gzip.compress(piece * (MB // len(piece))) * (size // MB)
    path.write_bytes(packed + gzip.compress(bytes(MB), compresslevel=0))
    monkeypatch.setattr(json, "loads", pytest.fail)
    with pytest.raises(ChimeError, match=f"big.jsonl.gz: it has over .*{things}.*split it up"):
        corpus.read_corpus(path)


@pytest.mark.parametrize(
    ("beats", "count", "things"), [(1, 20_001, "tunes"), (200_000, 11, "beats")]
)
def test_too_many_tunes_or_beats_are_refused(tmp_path, beats, count, things):
    path = tmp_path / "big.jsonl"
    path.write_text(f'{{"notes":[],"chords":[],"length_beats":{beats}}}\n' * count)
    with pytest.raises(ChimeError, match=f"it has over .* {things}"):
        corpus.read_corpus(path)


def test_a_tiny_file_that_unpacks_to_a_great_one_is_refused(tmp_path):
    path = tmp_path / "tiny.jsonl.gz"
    path.write_bytes(gzip.compress(b"0.5," * 2 * MB))
    with pytest.raises(ChimeError, match="200 times its size"):
        corpus.read_corpus(path)


GOOD = '{"chords":[[0,"C7"]],"odd":NaN,"notes":[[0,1,60.0,NaN,"x"]],"others":{"bass":[[0,1,40]]}}\n'


@pytest.mark.parametrize(
    ("last", "cause"),
    [
        ("{x\n", "one whole JSON object"),
        ('{"chords":[],"notes":[[0,1,200]]}', "127.*notes"),
        ('{"chords":[],"notes":[],"others":{"bass":[[]]}}', "bass"),
        ('{"chords":[[0,"Q"]],"notes":[]}', "unknown chord"),
        ('{"chords":[[-1,"C"],[0,"C"]],"notes":[]}', "chords"),
        ('{"chords":[],"notes":[],"tempo":"fast"}', "tempo"),
        ('{"chords":[],"notes":[' + "[]," * 10**6 + "[]]}", "1,000,000 notes"),
    ],
    ids=range(7),
)
def test_a_large_corpus_is_refused_before_any_note_is_made(tmp_path, monkeypatch, last, cause):
    (path := tmp_path / "big.jsonl").write_text(GOOD + " " * 5 * MB + "\n" + last)
    monkeypatch.setattr(corpus, "Note", lambda *_: pytest.fail("a note was made"))
    with pytest.raises(ChimeError, match=f"line 3: .*{cause}"):
        corpus.read_corpus(path)


def test_a_large_corpus_is_read_as_a_small_one_is(tmp_path):
    take = GOOD + '{"continues":true,"notes":[[4,1,62]]}\n{"continues":true,"notes":[[8,'
    (small := tmp_path / "small.jsonl").write_text(take)
    (large := tmp_path / "large.jsonl").write_text(" " * 5 * MB + take)
    assert corpus.read_corpus(large) == corpus.read_corpus(small)
    assert len(corpus.read_corpus(large)[0].notes) == 2


def test_a_large_take_opens_whatever_its_charts_file_was_called(tmp_path):
    line = corpus.encode_line(corpus.line_from_tune(Tune(title="Caf\udce9")))
    (path := tmp_path / "large.jsonl").write_bytes(line + b" " * 5 * MB)
    assert corpus.read_corpus(path)[0].title == "Caf"
