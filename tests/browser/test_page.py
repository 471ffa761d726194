"""The page, in a real Chromium whose microphone is a WAV file."""

import numpy as np
import pytest
import soundfile
from selenium.webdriver import ActionChains, Keys

from chime_osc.files.jsonl.corpus import read_corpus
from chime_osc.files.reading import read_file
from tests.audio.sounds import horn, line
from tests.charts.helpers import link, song
from tests.unusual_controls import UNUSUAL
from tools.browser import Page, chromium, has_chromium

MARKUP = '<img src=x onerror="window.ran=1">'
SUNG = line([62, 65, 69, 72, 70, 67, 64, 60], spacing=0.4, start=3)
ARPEGGIO = [60, 64, 67, 71, 72, 76, 79, 83]
RECORD = """
    window.heard = [];
    capture(ensemble.output, (block) => heard.push(block));
    return context.sampleRate;
"""
PEAK_NOW = "Math.max(...heard.slice(-20).map(({samples}) => Math.max(...samples)))"


@pytest.fixture(scope="module")
def driver(tmp_path_factory):
    if not has_chromium():
        pytest.skip("needs chromium and chromedriver on the PATH")
    wav = tmp_path_factory.mktemp("sound") / "microphone.wav"
    soundfile.write(wav, horn(SUNG, 48000), 48000)
    with chromium(wav) as driver:
        Page(driver).spy()
        yield driver


@pytest.fixture
def page(driver, jam):
    yield Page(driver)
    driver.get("about:blank")
    logged = [entry["message"] for entry in driver.get_log("browser")]
    assert [text for text in logged if "WebSocket connection to" not in text] == []


def press(page, *keys):
    actions = ActionChains(page.driver, duration=0)
    for key in keys:
        actions.key_down(key).pause(0.05).key_up(key)
    actions.perform()


def take_in(page, home):
    page.until("document.getElementById('review').open")
    page.wait(0.3)
    return read_corpus(max((home / "takes").iterdir()))[0]


def test_a_trade_by_keyboard_alone_is_heard_reviewed_saved_and_played_back(
    page, jam, home, tmp_path
):
    page.open(jam("--tempo", 240, "--count-in", 1).address)
    page.with_audio(RECORD)
    press(page, Keys.TAB, Keys.ENTER)
    page.until_shown("#who", "You")
    assert page.text("#next").startswith("CHIME")
    press(page, *"adgjxadgj")
    page.until_shown("#who", "CHIME")
    page.until(f"{PEAK_NOW} > 0.02")
    assert page.find("#chart .machine[aria-current]")
    press(page, "m", Keys.SPACE)
    assert [note.pitch for note in take_in(page, home).notes] == ARPEGGIO
    assert [verdict for _, verdict in page.messages("reward")] == [1]
    assert "Range" in page.text("#remarks")
    page.until(f"{PEAK_NOW} < 0.001")
    saving = {"behavior": "allow", "downloadPath": str(tmp_path)}
    page.driver.execute_cdp_cmd("Browser.setDownloadBehavior", saving)
    page.click("[data-download=musicxml]")
    page.click("#teach button")
    page.until("document.getElementById('set-model').value === 'me'")
    (score,) = read_file(*tmp_path.glob("take-*.musicxml"))
    assert [note.pitch for note in score.tune.notes] == ARPEGGIO
    page.click("#play-back")
    page.until(f"{PEAK_NOW} > 0.02")
    press(page, Keys.ESCAPE)
    page.until(f"{PEAK_NOW} < 0.001")


def test_the_count_sounds_on_the_beat_in_a_background_tab(page, jam):
    page.open(jam("--tempo", 120, "--count-in", 4).address)
    rate, tab = page.with_audio(RECORD), page.driver.current_window_handle
    page.run("addEventListener('visibilitychange', () => (window.hid ||= document.hidden), true)")
    page.click("#play")
    page.driver.switch_to.new_window("tab")
    page.driver.execute_async_script("setTimeout(arguments[0], 6000)")
    page.driver.close()
    page.driver.switch_to.window(tab)
    assert page.run("return hid")
    peaks = page.run("""return heard.slice(0, 700).flatMap(({samples}) => Array.from(
        {length: 16}, (_, n) => Math.max(...samples.slice(32 * n, 32 * n + 32).map(Math.abs))))""")
    loud = np.flatnonzero(np.array(peaks) > 0.2 * max(peaks)) * 32 / rate
    onsets = loud[np.diff(loud, prepend=-1) > 0.2]
    assert len(onsets) >= 5
    assert np.abs((onsets - onsets[0] + 0.25) % 0.5 - 0.25).max() < 0.005


def test_the_microphone_is_tracked(page, jam, home):
    page.open(jam("--tempo", 120, "--count-in", 0, "--mode", "listen", "--band", 0).address)
    page.click("#microphone")
    page.until_shown("#microphone-says", "as stated")
    page.click("#play")
    page.until("document.getElementById('level').value > -30")
    page.until_shown("#heard", "C4")
    page.wait(0.6)
    page.click("#play")
    notes = take_in(page, home).notes
    assert [note.pitch for note in notes] == [pitch for _, _, pitch in SUNG]
    assert np.median(np.diff([note.onset for note in notes])) / 2 == pytest.approx(0.4, abs=0.02)
    assert [path.suffix for path in home.rglob("*.*")] == [".jsonl"]


def test_over_loudspeakers_it_finds_its_latency_and_hears_the_player_alone(page, jam, home):
    options = "--tempo", 150, "--count-in", 1, "--bars", 2, "--first", "machine", "--seed", 1
    no_b_flat = "--low", 59, "--high", 69  # or its last note could run into the player's first
    page.open(jam(*options, *no_b_flat).address)
    page.make_room(delay=0.12, echo=0.15)
    page.click("#microphone")
    page.until_shown("#microphone-says", "measured")
    page.click("#play")
    page.until_shown("#who", "CHIME")
    bar_one = np.min([time - step * 0.1 for time, step in page.messages("tick")[1:]])
    played = line([58, 62, 65, 68, 70, 65], spacing=0.4, start=0)
    page.run("blow(...arguments)", horn(played, 16000).tolist(), bar_one + 3.2)
    page.until("osc.some(([, address, step]) => address === '/chime/tick' && step > 90)")
    page.click("#play")
    notes = take_in(page, home).notes
    assert [note.pitch for note in notes] == [pitch for _, _, pitch in played]
    assert [note.onset * 0.4 for note in notes] == pytest.approx(
        1.6 + 3.2 + np.arange(6) * 0.4, abs=0.03
    )


def test_beginning_on_the_note_that_chime_ended_on_is_no_echo(page, jam):
    page.open(jam().address)
    verdicts = page.with_audio(
        """
        const guard = new (await import("/echo.js")).EchoGuard();
        guard.hasLoudspeakers = true;
        guard.ownNote("machine", 70, 1, 2);
        guard.hear(2.05, 1, 0);
        return [guard.isEcho(1.5, 58), guard.isEcho(2, 58)];
        """
    )
    assert verdicts == [True, False]


def test_without_a_tracker_the_page_says_why(page, jam, tmp_path, monkeypatch):
    (tmp_path / "swift_f0.py").write_text("raise ModuleNotFoundError(name='onnxruntime')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=":")
    page.open(jam().address)
    page.click("#microphone")
    page.until_shown("#microphone-says", "onnxruntime")
    assert page.find("#microphone").get_attribute("aria-pressed") == "false"


def test_a_midi_keyboard_is_heard_and_unplugging_it_ends_its_note(page, jam):
    page.open(jam("--count-in", 0).address)
    page.run("""
        window.port = {id: "1", name: "Stage piano", state: "connected"};
        window.access = {inputs: new Map([["1", port]])};
        navigator.requestMIDIAccess = async () => access;
    """)
    page.click("#midi")
    page.until_shown("#midi-says", "Stage piano")
    page.click("#play")
    page.until_shown("#who", "You")
    page.run("""
        for (const data of [[0x91, 70, 99], [0x99, 36, 99], [0xf8]]) port.onmidimessage({data});
        port.state = "disconnected";
        access.onstatechange();
    """)
    assert [row[2:] for row in page.messages("note/at")] == [[70, 99], [70, 0]]


def test_a_routine_speeds_up_and_ends_by_itself(page, jam):
    options = "--chart", "Dm7 G7 | C", "--routine", "chime 2, end", "--tempo-step", 60
    page.open(jam(*options, "--key-step", 2, "--tempo", 240, "--count-in", 0).address)
    page.click("#play")
    page.until_shown("#chart", "Em7A7")
    page.until_shown("#who", "Ready")
    assert [tempo for _, tempo in page.messages("tempo")] == [240, 300]
    assert page.find("#tempo").get_attribute("value") == "240"


def test_charts_stay_text_and_settings_outlast_a_reload_a_tab_and_a_restart(page, jam, tmp_path):
    server = jam("--count-in", 0)
    page.open(server.address)
    page.click("#choose")
    page.find("#typed").send_keys("Dm7 | Gq7")
    page.until_shown("#marked mark", "Gq7")
    songs = song("T44C^7 |F7 Z", "Où"), song("T44C-7 |F7 Z", MARKUP.replace("=", " "))
    (tmp_path / "set.html").write_text(link(*songs))
    page.find("#file").send_keys(str(tmp_path / "set.html"))
    page.until_shown("#file-says", "2 tunes")
    press(page, *"img", Keys.ENTER)
    page.until_shown("#title", "<img")
    page.find("#set-instrument").send_keys(Keys.DOWN, Keys.DOWN)
    page.click("#set-drums")
    page.click("#faster")
    page.find("#set-chart_loop").send_keys("1-9", Keys.ENTER)
    page.until_shown("#notice", "no bar 9")

    def as_it_was(tempo=page.find("#tempo").get_attribute("value")):  # noqa: B008
        page.until_shown("#chart", "Dm7")
        page.until("document.getElementById('set-drums').ariaPressed === 'false'")
        assert page.find("#tempo").get_attribute("value") == tempo
        assert page.run("return document.images.length") == 0

    page.click("#play")
    page.until_shown("#who", "You")
    page.open(server.address)
    as_it_was()
    assert (page.text("#who"), page.messages("tick")) == ("Ready", [])

    page.with_audio(RECORD)
    page.click("#play")
    page.until(f"{PEAK_NOW} > 0.02")
    first = page.driver.current_window_handle
    page.driver.switch_to.new_window("tab")
    page.open(server.address)
    as_it_was()
    second = page.driver.current_window_handle
    page.driver.switch_to.window(first)
    page.until_shown("#away", "another tab")
    page.until(f"{PEAK_NOW} < 0.001")
    page.driver.close()
    page.driver.switch_to.window(second)

    page.with_audio(RECORD)
    page.click("#play")
    page.until(f"{PEAK_NOW} > 0.02")
    server.stop()
    page.until_shown("#away", "has stopped")
    page.until(f"{PEAK_NOW} < 0.001")
    jam(port=server.port)
    page.until("!document.getElementById('play').disabled")
    page.click("#play")
    page.until(f"{PEAK_NOW} > 0.02")
    as_it_was()


def test_nothing_overflows_a_phone(page, jam):
    page.open(jam("--chart", "Cm7b5 F7b9 | Bbmaj7#11/D | A7 D7 G7 C7 | F#m7b5").address)
    phone = {"width": 360, "height": 740, "deviceScaleFactor": 1, "mobile": False}
    page.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", phone)
    page.click("summary")
    too_wide = page.run("""return [...document.querySelectorAll("html, #turn, #chart li > div")]
        .filter((each) => each.scrollWidth > each.clientWidth + 1)
        .map((each) => each.textContent)""")
    page.driver.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})
    assert too_wide == []


def test_every_control_has_a_widget_that_reaches_the_player(page, jam):
    page.open(jam("--band", 0).address)
    wanted = UNUSUAL | {"routine": "fours 4, end"}  # one in its menu
    script = """
        const [widget, value] = [document.getElementById("set-" + arguments[0]), arguments[1]];
        if (widget.tagName === "BUTTON") return widget.click();
        widget.value = value;
        widget.onchange();
    """
    page.until("document.getElementById('set-style').length > 1")
    for name, value in wanted.items():
        page.run(script, name, value)
    page.until(f"JSON.stringify(localStorage).includes({list(wanted)[-1]!r})")
    page.until_shown("#about", "for bass")
    (kept,) = page.run("return Object.values(localStorage).map(JSON.parse)")
    assert kept["controls"] == wanted, "it remembers the values that the server reports"


def test_a_scale_with_no_chart_is_shown_in_place_of_the_blues(page, jam):
    page.open(jam("--scale", "D dorian").address)
    page.until_shown("#title", "D dorian")
    assert "Dm7" in page.text("#chart") and "B♭7" not in page.text("#chart")
